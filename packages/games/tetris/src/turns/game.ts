import { badAction, randomBot, type GameExtras } from '@nsi/core';
import { placements, rotateClockwise, shapeCells, SHAPES } from '../index';
import { placer } from '../bots';
import * as turns from './index';
import { colour } from '../colour';
import { standing, told } from '../hosting';
import { picture } from '../picture';
import { outlineOf } from '../shape';

const HOW = {
  fr: 'la colonne de gauche puis les quarts de tour, comme « 4 1 »',
  en: 'the leftmost column then the quarter turns, such as "4 1"',
};

export const game: GameExtras<typeof turns> = {
  ...turns,
  bots: { placer, random: randomBot },
  defaultBots: ['placer'],
  maxSteps: 1000,
  demo: { maxSteps: 30 },
  picture,
  told,
  standing,
  help: {
    fr: 'Tournez la pièce, puis cliquez sur la colonne de son bord gauche. Une ligne complète disparaît, et rien ne presse.',
    en: 'Turn the piece, then click the column of its left edge. A full line is cleared, and there is no hurry.',
  },
  paint: (view, palette) => colour(turns.toText(view, palette.locale), palette),

  readMove(text, { board, piece, box, rules }) {
    const [column, quarters = 0] = text.split(/[\s,]+/).map(Number);
    let shape = SHAPES[piece?.kind ?? 'O'];
    for (let turn = 0; turn < quarters % 4; turn++) shape = rotateClockwise(shape);
    const wanted = outlineOf(shapeCells(shape));
    const places = piece && box ? placements(board, piece.kind, { rules, from: box }) : [];
    const found = places.find(
      ({ cells }) =>
        Math.min(...cells.map((cell) => cell.column)) === column - 1 && outlineOf(cells) === wanted,
    );
    if (found) return found;
    throw badAction(HOW, text);
  },

  prompt: () => ({ question: { fr: `Où (${HOW.fr}) ?`, en: `Where (${HOW.en})?` } }),
};
