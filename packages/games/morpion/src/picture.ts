import { localise, type Locale, type Player } from '@nsi/core';
import { at, box, colour, line, renderSvg, shape, svg, text } from '@nsi/core/picture';
import type { Picture, Shape, Viewer } from '@nsi/core/picture';
import { cellsWhere, formatCell, isSameCell, type Cell } from '@nsi/grid';
import { linesThrough } from './board';
import { playerNames, title } from './names';
import { requireState, type Action, type View } from './state';
import { columnName } from './text';

const CELL = 100;
const INKS = { 1: colour('player1', '#e5383b'), 2: colour('player2', '#2653c9') };
const SHADE = colour('frame-shade', '#e0bd7e');
const FREE = { fr: 'libre', en: 'free' };

const centre = (index: number): number => (index + 0.5) * CELL;
const point = ({ row, column }: Cell): string => `${centre(column)} ${centre(row)}`;

function mark(player: Player): Shape<never> {
  return player === 1
    ? line(INKS[1], 13, 'M-22-22 22 22M22-22-22 22')
    : shape('circle', { r: 24, fill: 'none', stroke: INKS[2], 'stroke-width': 12 });
}

/** A cell, which can be clicked while it is legal. */
function tile(view: View, cell: Cell, { locale, legal = [] }: Viewer<Action>): Shape<Action> {
  const player = view.board[cell.row][cell.column];
  const isOpen = legal.some((free) => isSameCell(free, cell));
  const isLast = view.lastMove !== null && isSameCell(view.lastMove, cell);
  const name = formatCell(cell);
  const label = `${name}, ${localise(player ? playerNames[player] : FREE, locale)}`;
  return at(
    centre(cell.column),
    centre(cell.row),
    { label, move: isOpen ? cell : undefined },
    box(SHADE, [-46, -42, 92, 90], 14),
    box(isLast ? colour('last', '#fff1bd') : colour('cell', '#fffdf8'), [-46, -46, 92, 90], 14),
    player !== 0 && at(0, 0, { key: name, from: [0, -16] }, mark(player)),
    isOpen && at(0, 0, { preview: true }, shape('g', { opacity: 0.35 }, mark(view.turn))),
  );
}

/** A stroke through each winning line. */
function strokes({ board, connect, lastMove, winner }: View): Shape<never>[] {
  if (!winner || !lastMove) return [];
  return linesThrough(board, lastMove, connect).map((cells) => {
    const path = `M${point(cells[0])}L${point(cells[cells.length - 1])}`;
    return shape('g', { opacity: 0.3 }, line(INKS[winner], 76, path));
  });
}

/** The board, with the names of its rows and columns. */
export function picture(view: View, viewer: Viewer<Action> = {}): Picture<Action> {
  const { board } = requireState(view);
  // A large board is shown smaller, so its names are written larger.
  const size = 12 + 2 * Math.max(board.length, board[0].length);
  const margin = 1.8 * size;
  const ink = { fill: colour('on-background', '#7a5a1e') };
  return svg(
    {
      width: board[0].length * CELL + 2 * margin,
      height: board.length * CELL + 2 * margin,
      label: localise(title, viewer.locale),
      background: colour('background', '#fbe8c3'),
    },
    at(
      margin,
      margin,
      {},
      board[0].map((_, column) => text(centre(column), -margin / 2, size, columnName(column), ink)),
      board.map((_, row) => text(-margin / 2, centre(row), size, row + 1, ink)),
      cellsWhere(board, () => true).map((cell) => tile(view, cell, viewer)),
      strokes(view),
    ),
  );
}

/** The picture, as the text of an .svg file. */
export const toSvg = (view: View, locale?: Locale): string => renderSvg(picture(view, { locale }));
