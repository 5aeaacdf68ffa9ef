import { localise, type Locale, type Player } from '@nsi/core';
import { at, colour, renderSvg, shape, svg, text } from '@nsi/core/picture';
import type { Picture, Shape, Viewer } from '@nsi/core/picture';
import { fullColumn, requireBoard, winningCells } from './board';
import { playerNames, title } from './names';
import type { Action, View } from './state';

const CELL = 70;
const MARGIN = 20;
const FRAME = colour('frame', '#2653c9');
const SHADE = colour('frame-shade', '#1a3a94');
const STAR = 'M0-20l5 13 14 1-11 9 4 14L0 9l-12 8 4-14-11-9 14-1z';
const HOLE = 'm0-27a27 27 0 0 0 0 54 27 27 0 0 0 0-54';

const centre = (index: number): number => (index + 0.5) * CELL;

/** A ring or a star tells them apart without colour. */
function disc(player: Player): Shape<never>[] {
  return player === 1
    ? [
        shape('circle', { r: 29, fill: colour('player1', '#e5383b') }),
        shape('circle', { r: 12, fill: 'none', stroke: '#ffd9d6', 'stroke-width': 5.5 }),
      ]
    : [
        shape('circle', { r: 29, fill: colour('player2', '#ffc93c') }),
        shape('path', { d: STAR, fill: '#9a6400' }),
      ];
}

/** The discs, then the rack that they fall behind. */
function rack({ board, connect, lastMove }: View): Shape<never>[] {
  const [width, height] = [board[0].length * CELL, board.length * CELL];
  const line = winningCells(board, connect);
  const cells = board.flatMap((discs, row) =>
    discs.map((player, column) => ({ player, row, column, x: centre(column), y: centre(row) })),
  );
  const discs = cells.flatMap(({ player, row, column, x, y }) => {
    const isDim = line.length > 0 && !line.some((won) => won.row === row && won.column === column);
    const marks = { key: `${row} ${column}`, from: [0, -y - CELL / 2] as const };
    return player ? at(x, y, { ...marks, opacity: isDim ? 0.45 : undefined }, disc(player)) : [];
  });
  const holes = cells.map(({ x, y }) => `M${x} ${y}${HOLE}`).join('');
  const edge = `M6-8H${width - 6}q14 0 14 14V${height + 28}H-8V6q0-14 14-14z`;
  const ring = line.length > 0 ? { 'stroke-width': 5 } : { 'stroke-dasharray': '0 6.06' };
  const rings = (line.length > 0 || !lastMove ? line : [lastMove]).map(({ row, column }) =>
    shape('circle', { cx: centre(column), cy: centre(row), r: 30, ...ring }),
  );
  const pen = { fill: 'none', stroke: '#fff', 'stroke-width': 3, 'stroke-linecap': 'round' };
  return [
    shape('g', {}, discs),
    shape('rect', { x: -8, y: height + 22, width: width + 16, height: 12, rx: 5, fill: SHADE }),
    shape('path', { d: edge + holes, fill: FRAME, 'fill-rule': 'evenodd' }),
    shape('path', { d: holes, fill: 'none', stroke: SHADE, 'stroke-width': 2.5 }),
    shape('g', pen, rings),
  ];
}

/** "Column 4: Red, Yellow", from the bottom up. */
function describe({ board }: View, column: number, number: number, locale?: Locale): string {
  const discs = board.map((row) => row[column]).reverse();
  const names = discs.flatMap((player) => (player ? localise(playerNames[player], locale) : []));
  const fr = `Colonne ${number} : ${names.join(', ') || 'vide'}`;
  return localise({ fr, en: `Column ${number}: ${names.join(', ') || 'empty'}` }, locale);
}

/** The rack, whose columns can be clicked. People number them from 1, and programs from 0. */
export function picture(
  view: View,
  { locale, legal = [], firstColumn = 1 }: Viewer<Action> & { readonly firstColumn?: 0 | 1 } = {},
): Picture<Action> {
  const board = requireBoard((view as View | undefined)?.board);
  const height = board.length * CELL;
  const columns = board[0].map((_, column) => {
    const number = firstColumn + column;
    const isOpen = legal.includes(column);
    const shortcut = number <= 9 ? `${number}` : undefined;
    const isFull = legal.length > 0 && board[0][column] !== 0;
    const click = isOpen
      ? { move: column, shortcut }
      : isFull && { refusal: localise(fullColumn(number), locale), shortcut };
    return at(
      centre(column),
      0,
      { label: describe(view, column, number, locale), ...click },
      shape('rect', { x: -35, y: -75, width: CELL, height: height + 105, opacity: 0 }),
      isOpen && at(0, -42, { preview: true }, disc(view.turn)),
      text(0, height + 11, 21, number, { fill: '#fff' }),
    );
  });
  return svg(
    {
      width: columns.length * CELL + 2 * MARGIN,
      height: height + 126,
      label: localise(title, locale),
      background: colour('background', '#d6e2fd'),
    },
    at(MARGIN, 78, {}, rack(view), columns),
  );
}

/** The picture, as the text of an .svg file. */
export const toSvg = (view: View, locale?: Locale): string => renderSvg(picture(view, { locale }));
