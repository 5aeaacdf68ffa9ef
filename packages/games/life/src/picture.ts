import { localise, type Locale } from '@nsi/core';
import { at, box, colour, renderSvg, shape, svg } from '@nsi/core/picture';
import type { Picture, Shape, Viewer } from '@nsi/core/picture';
import { cellsWhere, sizeOf, type Cell, type Size } from '@nsi/grid';
import type { Board } from './board';
import { title } from './names';
import { requireState, type Action, type View } from './state';

const CELL = 20;
const MARGIN = 10;
const ALIVE = colour('cell', '#6ee7b7');

function gridLines({ rows, columns }: Size): Shape<never> {
  const across = Array.from({ length: rows + 1 }, (_, row) => `M0 ${row * CELL}h${columns * CELL}`);
  const down = Array.from(
    { length: columns + 1 },
    (_, column) => `M${column * CELL} 0v${rows * CELL}`,
  );
  return shape('path', { d: [...across, ...down].join(''), stroke: colour('grid', '#2a3558') });
}

/** One path for them all, as there may be thousands. Its pen rounds their corners. */
function liveCells(board: Board): Shape<never> {
  const squares = cellsWhere(board, Boolean).map(
    ({ row, column }) => `M${column * CELL + 5} ${row * CELL + 5}h10v10h-10z`,
  );
  const pen = { stroke: ALIVE, 'stroke-width': 7, 'stroke-linejoin': 'round' };
  return shape('path', { d: squares.join(''), fill: ALIVE, ...pen });
}

/** An unseen square, which flips the cell under it. */
function target(board: Board, { row, column }: Cell, locale?: Locale): Shape<Action> {
  const isAlive = board[row][column] === 1;
  const label = {
    fr: `Ligne ${row + 1}, colonne ${column + 1}, ${isAlive ? 'vivante' : 'morte'}`,
    en: `Row ${row + 1}, column ${column + 1}, ${isAlive ? 'alive' : 'dead'}`,
  };
  return shape<Action>('rect', {
    x: column * CELL,
    y: row * CELL,
    width: CELL,
    height: CELL,
    'fill-opacity': 0,
    move: { row, column },
    brush: isAlive ? 'rubber' : 'pen',
    label: localise(label, locale),
  });
}

/** The live cells on their grid. A click flips a cell, and a drag draws or rubs out. */
export function picture(view: View, { locale, legal = [] }: Viewer<Action> = {}): Picture<Action> {
  requireState(view);
  const size = sizeOf(view.board);
  const [width, height] = [size.columns * CELL, size.rows * CELL];
  const frame = { width: width + 2 * MARGIN, height: height + 2 * MARGIN };
  return svg(
    { ...frame, label: localise(title, locale), background: colour('background', '#0f1528') },
    at<Action>(
      MARGIN,
      MARGIN,
      {},
      box(colour('board', '#171f3a'), [0, 0, width, height]),
      gridLines(size),
      liveCells(view.board),
      legal.map((cell) => cell && target(view.board, cell, locale)),
    ),
  );
}

/** The picture, as the text of an .svg file. */
export const toSvg = (view: View, locale?: Locale): string => renderSvg(picture(view, { locale }));
