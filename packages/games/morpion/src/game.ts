import { badAction, type GameExtras } from '@nsi/core';
import { formatCell, isInside, sizeOf } from '@nsi/grid';
import { easy, hard, medium, perfect, random } from './bots';
import * as morpion from './index';
import { picture } from './picture';

export const game: GameExtras<typeof morpion> = {
  ...morpion,
  bots: { random, easy, medium, hard, perfect },
  defaultBots: ['hard', 'medium'],
  picture,

  help: {
    fr: 'Alignez vos symboles le premier, en ligne, en colonne ou en diagonale. Chacun marque à son tour une case libre.',
    en: 'Be the first to line up your marks, in a row, a column or a diagonal. Take turns to mark a free cell.',
  },

  // The first line holds the columns' letters, O among them.
  paint: (view, palette) =>
    morpion
      .toText(view)
      .replace(/(?<=\n.*)[XO]/g, (sign) => palette.style(sign === 'X' ? 'red' : 'cyan', sign)),

  prompt: (_view, player) => ({
    question: {
      fr: `${morpion.playerNames[player].fr}, quelle case (comme A1) ?`,
      en: `${morpion.playerNames[player].en}, which cell (such as A1)?`,
    },
  }),

  // The engine would number the cells from 0, as programs do.
  readMove(text, { board }) {
    const [cell, size] = [morpion.parseAction(text), sizeOf(board)];
    if (isInside(size, cell)) return cell;
    const last = formatCell({ row: size.rows - 1, column: size.columns - 1 });
    throw badAction({ fr: `une case de A1 à ${last}`, en: `a cell from A1 to ${last}` }, text);
  },
};
