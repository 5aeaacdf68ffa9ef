import { badAction, playerName, type GameExtras } from '@nsi/core';
import { easy, hard, perfect, random } from './bots';
import * as nim from './index';
import { picture } from './picture';

export const game: GameExtras<typeof nim> = {
  ...nim,
  bots: { random, easy, hard, perfect },
  defaultBots: ['hard', 'hard'],
  demo: { options: { heaps: [3, 5, 7] } },
  picture,

  help: {
    fr: 'Chacun prend à son tour des allumettes dans un seul tas. Cliquez sur une allumette pour la prendre, avec toutes celles qui la suivent.',
    en: 'Take turns to take matches from a single heap. Click a match to take it, with all those that follow it.',
  },

  paint: (view, palette) =>
    nim.toText(view, palette.locale).replace(/[| ]+\|/g, (row) => palette.style('yellow', row)),

  prompt({ heaps }, player) {
    const { fr, en } = playerName({}, player);
    const short = { fr: `${fr}, combien d'allumettes ?`, en: `${en}, how many matches?` };
    const long = {
      fr: `${fr}, quel tas et combien d'allumettes (comme 1 2) ?`,
      en: `${en}, which heap and how many matches (such as 1 2)?`,
    };
    return { question: heaps.length === 1 ? short : long };
  },

  // A single heap need not be named, and the engine would number the others from 0.
  readMove(text, { heaps: { length } }) {
    if (length === 1) {
      if (/^\s*[1-9]\d{0,5}\s*$/.test(text)) return { heap: 0, count: Number(text) };
      throw badAction({ fr: "un nombre d'allumettes", en: 'a number of matches' }, text);
    }
    const move = nim.parseAction(text);
    if (move.heap < length) return move;
    throw badAction({ fr: `un tas de 1 à ${length}`, en: `a heap from 1 to ${length}` }, text);
  },
};
