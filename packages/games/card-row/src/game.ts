import type { GameExtras } from '@nsi/core';
import * as cardRow from './index';
import { picture } from './picture';
import { greedy, parity, perfect, random } from './bots';

export const game: GameExtras<typeof cardRow> = {
  ...cardRow,
  bots: { random, greedy, parity, perfect },
  defaultBots: ['perfect', 'greedy'],
  picture,
  told: ['card-taken'],

  standing(view) {
    const [end, { scores, turn }] = [cardRow.outcome(view), view];
    if (!end) return { fr: `Au joueur ${turn} de choisir.`, en: `Player ${turn} to choose.` };
    const last: cardRow.Event = end.winner
      ? { type: 'game-won', player: end.winner, scores }
      : { type: 'game-drawn', scores };
    return { fr: cardRow.narrate(last, 'fr'), en: cardRow.narrate(last, 'en') };
  },

  paint: (view, palette) =>
    cardRow.toText(view, palette.locale).replace(/\w+[♥♦]/g, (card) => palette.style('red', card)),

  prompt: (_view, player) => ({
    question: {
      fr: `${cardRow.playerNames[player].fr}, quelle carte : gauche (G) ou droite (D) ?`,
      en: `${cardRow.playerNames[player].en}, which card: left (L) or right (R)?`,
    },
  }),
};
