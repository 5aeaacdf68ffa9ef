import { localise, type Locale } from '@nsi/core';
import { area, at, box, line, shape, text, type Child, type Shape } from '@nsi/core/picture';
import type { Cell } from '@nsi/grid';
import { COLUMNS, ROWS } from '../board';
import { COLOURS } from '../screen';
import { KINDS, shapeCells, SHAPES, type Kind, type Tetromino } from '../shape';
import type { View } from '../state';

export const CELL = 20;
export const [WIDTH, HEIGHT] = [COLUMNS * CELL, ROWS * CELL];
/** The room on each side of the well, and the middle of each. */
export const SIDE = 92;
export const [LEFT, RIGHT] = [-SIDE / 2 - 2, WIDTH + SIDE / 2 + 2];

const LABELS = {
  score: { fr: 'Score', en: 'Score' },
  level: { fr: 'Niveau', en: 'Level' },
  lines: { fr: 'Lignes', en: 'Lines' },
  pieces: { fr: 'Pièces', en: 'Pieces' },
  hold: { fr: 'Réserve', en: 'Hold' },
  next: { fr: 'À suivre', en: 'Next' },
};

const colourOf = (kind: Kind): string => `rgb(${COLOURS[kind].join(',')})`;

/** One path for any number of cells, so that a full well is still a few shapes. */
function squares(cells: readonly Cell[], inset: number): string {
  const side = CELL - 2 * inset;
  const square = ({ row, column }: Cell): string =>
    `M${column * CELL + inset} ${row * CELL + inset}h${side}v${side}h${-side}z`;
  return cells.map(square).join('');
}

export function blocks({ kind, cells }: Tetromino): Shape<never> {
  const [d, fill] = [squares(cells, 3.5), colourOf(kind)];
  return shape(
    'g',
    {},
    shape('path', { d, fill, stroke: fill, 'stroke-width': 6, 'stroke-linejoin': 'round' }),
    area('#ffffff40', squares(cells, 4)),
  );
}

export const ghost = ({ kind, cells }: Tetromino): Shape<never> =>
  line(colourOf(kind), 1.5, squares(cells, 2));

/** A piece centred on a point. */
export function centred(piece: Tetromino, x: number, y: number, scale = 1): Shape<never> {
  const middle = (axis: keyof Cell): number => {
    const places = piece.cells.map((cell) => cell[axis]);
    return ((Math.min(...places) + Math.max(...places) + 1) * CELL) / 2;
  };
  const transform = `translate(${x} ${y}) scale(${scale}) translate(${-middle('column')} ${-middle('row')})`;
  return shape('g', { transform }, blocks(piece));
}

export function sides(view: View, locale?: Locale): Child<never> {
  const small = (kind: Kind, x: number, y: number): Shape<never> =>
    centred({ kind, cells: shapeCells(SHAPES[kind]) }, x, y, 0.7);
  const panel = (name: keyof typeof LABELS, x: number, y: number, height: number): Child<never> => [
    box('#ffffff12', [x - 37, y, 74, height], 9),
    text(x, y + 15, 13, localise(LABELS[name], locale), { fill: '#c7b8f0', 'font-weight': 900 }),
  ];
  const figure = (name: keyof typeof LABELS & keyof View, x: number, y: number): Child<never> => {
    const digits = String(view[name]);
    const size = Math.min(22, 110 / digits.length);
    return [
      panel(name, x, y, 56),
      text(x, y + 38, size, digits, { fill: '#fff', 'font-weight': 900 }),
    ];
  };
  return [
    figure('lines', LEFT, HEIGHT - 56),
    figure('pieces', RIGHT, HEIGHT - 56),
    view.rules === 'guideline' && [
      figure('level', LEFT, HEIGHT - 120),
      figure('score', LEFT, HEIGHT - 184),
      panel('next', RIGHT, 20, 240),
      view.next.map((kind, index) => small(kind, RIGHT, 68 + index * 41)),
      panel('hold', LEFT, 20, 76),
      at(0, 0, { opacity: view.canHold ? 1 : 0.4 }, view.hold && small(view.hold, LEFT, 68)),
    ],
  ];
}

/** The well, with the pieces that have locked. */
export function stack({ board }: View): Child<never> {
  const cells = board.flatMap((kinds, row) => kinds.map((kind, column) => ({ kind, row, column })));
  const holding = (kind: Kind | null): Cell[] => cells.filter((cell) => cell.kind === kind);
  return [
    box('#6d54b8', [-3, -3, WIDTH + 6, HEIGHT + 6], 6),
    box('#0e0f26', [0, 0, WIDTH, HEIGHT], 3),
    area('#ffffff0a', squares(holding(null), 1)),
    KINDS.map((kind) => blocks({ kind, cells: holding(kind) })),
  ];
}
