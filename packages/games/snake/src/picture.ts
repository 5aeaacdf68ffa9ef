import { localise, type Locale } from '@nsi/core';
import { area, at, box, colour, disc, line, renderSvg, shape, svg, text } from '@nsi/core/picture';
import type { Effect, Picture, Shape, Viewer } from '@nsi/core/picture';
import { cellsWhere, createGrid, type Cell } from '@nsi/grid';
import { title } from './names';
import { requireView, type Action, type Event, type View } from './state';

const CELL = 40;
const MARGIN = 18;
const BANNER = 46;
const SKIN = colour('snake', '#2f5fd8');
const ANGLES = { right: 0, down: 90, left: 180, up: 270 };

const APPLE = [
  disc('#dd3327', -4, 2, 12),
  disc('#dd3327', 4, 2, 12),
  disc('#ff9d90', -7, -2, 3),
  line('#5d3a17', 3, 'M0-8V-15'),
  area('#2c7a2f', 'M1-12q4-9 13-6q-4 9-13 6'),
];

const centre = ({ row, column }: Cell): [number, number] => [
  (column + 0.5) * CELL,
  (row + 0.5) * CELL,
];

/** A chequered lawn, inside a wall, or a dotted line where the edges meet. */
function lawn(view: View): Shape<never>[] {
  const [width, height] = [view.columns * CELL, view.rows * CELL];
  const dark = cellsWhere(
    createGrid(view, ({ row, column }) => (row + column) % 2),
    Boolean,
  );
  const squares = dark.map(
    ({ row, column }) => `M${column * CELL} ${row * CELL}h${CELL}v${CELL}h${-CELL}z`,
  );
  const edge = view.wrap
    ? { stroke: '#d6efae', 'stroke-width': 3, 'stroke-dasharray': '4 10' }
    : { stroke: '#8a5a2b', 'stroke-width': 10 };
  return [
    shape('rect', {
      x: -5,
      y: -5,
      width: width + 10,
      height: height + 10,
      rx: 6,
      fill: 'none',
      ...edge,
    }),
    box(colour('lawn', '#b9e07a'), [0, 0, width, height]),
    shape('path', { d: squares.join(''), opacity: 0.05 }),
  ];
}

/** A path through the body, whose pen is lifted across an edge. */
function spine(body: readonly Cell[]): string {
  const moves = body.map((cell, rank) => {
    const before = body[Math.max(rank - 1, 0)];
    const isJoined = Math.abs(cell.row - before.row) + Math.abs(cell.column - before.column) === 1;
    return isJoined ? `L${centre(cell).join(' ')}` : `M${centre(cell).join(' ')}h0`;
  });
  return moves.join('');
}

function head({ body, heading, crash }: View): Shape<never> {
  const eyes = [-9, 9].map((y) => [
    disc('#fff', 3, y, 7),
    crash ? line('#14204a', 2, `M0 ${y - 3}l6 6m0-6l-6 6`) : disc('#14204a', 5, y, 3.5),
  ]);
  const tongue = !crash && line('#dd3327', 2.5, 'M16 0h8l4-4m-4 4l4 4');
  const face = shape(
    'g',
    { transform: `rotate(${ANGLES[heading]})` },
    tongue,
    disc(SKIN, 0, 0, 18),
    eyes,
  );
  return at(...centre(body[0]), {}, face);
}

/** A ring that widens and fades where an apple was eaten. */
function ripple({ event, progress }: Effect<Event>): Shape<never> | false {
  if (event.type !== 'apple-eaten') return false;
  const [cx, cy] = centre(event.cell);
  const pen = { fill: 'none', stroke: '#fff', 'stroke-width': 4 };
  return shape('circle', { cx, cy, r: 18 + 24 * progress, opacity: 1 - progress, ...pen });
}

/** The lawn, the apple and the snake, under the score. */
export function picture(
  view: View,
  { locale, effects = [] }: Viewer<Action> = {},
): Picture<Action> {
  requireView(view);
  const [width, height] = [
    view.columns * CELL + 2 * MARGIN,
    view.rows * CELL + 2 * MARGIN + BANNER,
  ];
  const path = spine(view.body);
  return svg(
    { width, height, label: localise(title, locale), background: colour('background', '#24502b') },
    at(
      MARGIN + 18,
      30,
      {},
      APPLE,
      text(28, 0, 28, view.score, { fill: '#fff', 'text-anchor': 'start' }),
    ),
    at(
      MARGIN,
      MARGIN + BANNER,
      {},
      lawn(view),
      view.apple && at(...centre(view.apple), {}, APPLE),
      (effects as Effect<Event>[]).map(ripple),
      line(SKIN, 28, path),
      shape('g', { 'stroke-dasharray': '0 20' }, line('#8fb0ff', 8, path)),
      head(view),
    ),
  );
}

/** The picture, as the text of an .svg file. */
export const toSvg = (view: View, locale?: Locale): string => renderSvg(picture(view, { locale }));
