import { badAction, randomBot, type GameExtras } from '@nsi/core';
import { placements, rotateClockwise, shapeCells, SHAPES, type Tetromino } from '../index';
import { placer } from '../bots';
import * as turns from './index';
import { colour } from '../colour';

const HOW = {
  fr: 'la colonne de gauche puis les quarts de tour, comme « 4 1 »',
  en: 'the leftmost column then the quarter turns, such as "4 1"',
};

function outline(cells: Tetromino['cells']): string {
  return cells.map(({ row, column }) => [row - cells[0].row, column - cells[0].column]).join();
}

export const game: GameExtras<typeof turns> = {
  ...turns,
  bots: { placer, random: randomBot },
  defaultBots: ['placer'],
  maxSteps: 1000,
  demo: { maxSteps: 30 },
  paint: (view, palette) => colour(turns.toText(view, palette.locale), palette),

  readMove(text, { board, piece, box, rules }) {
    const [column, quarters = 0] = text.split(/[\s,]+/).map(Number);
    let shape = SHAPES[piece?.kind ?? 'O'];
    for (let turn = 0; turn < quarters % 4; turn++) shape = rotateClockwise(shape);
    const wanted = outline(shapeCells(shape));
    const places = piece && box ? placements(board, piece.kind, { rules, from: box }) : [];
    const found = places.find(
      ({ cells }) =>
        Math.min(...cells.map((cell) => cell.column)) === column - 1 && outline(cells) === wanted,
    );
    if (found) return found;
    throw badAction(HOW, text);
  },

  prompt: () => ({ question: { fr: `Où (${HOW.fr}) ?`, en: `Where (${HOW.en})?` } }),
};
