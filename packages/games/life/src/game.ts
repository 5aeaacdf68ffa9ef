import type { GameExtras } from '@nsi/core';
import * as life from './index';
import { MAX_SIDE } from './board';
import { readRows } from './patterns';
import { picture } from './picture';
import { summary } from './text';

/** A pattern's file is cut close, and the pattern needs room to move. */
const withRoom = (side: number): number => Math.min(side + 24, MAX_SIDE);

export const game: GameExtras<typeof life> = {
  ...life,
  bots: {},
  defaultBots: [],
  maxSteps: 10_000,
  demo: { options: { pattern: 'glider-gun' } },
  picture,
  help: {
    fr: 'Une cellule naît si elle a trois voisines, et survit si elle en a deux ou trois. Cliquez ou glissez sur les cases pour les faire naître ou mourir.',
    en: 'A cell is born with three neighbours, and survives with two or three. Click or drag over squares to bring them to life, or to clear them.',
  },
  told: [],
  standing: (view) => ({ fr: summary(view, 'fr'), en: summary(view, 'en') }),

  paint: (view, palette) =>
    life.toText(view, palette.locale).replace(/#+/g, (cells) => palette.style('green', cells)),

  readPosition(text) {
    const isRle = text.includes('=');
    if (!isRle) return { board: readRows(text) as life.Board };
    const { board, rule } = life.parseRle(text);
    return { board, rule, rows: withRoom(board.length), columns: withRoom(board[0].length) };
  },
};
