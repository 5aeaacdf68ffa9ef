import * as tetris from '@nsi/tetris';
import type { Event, Kind, View } from '@nsi/tetris';
import { fillBox, strokePath, write, type Pen, type Scene } from '../shared/canvas';
import { t } from '../shared/language';
import type { Effect } from '../shared/real-time';

const CELL = 20;
const [WIDTH, HEIGHT] = [tetris.COLUMNS * CELL, tetris.ROWS * CELL];
/** The room above the grid, where pieces appear, and on each side of it. */
const [ABOVE, SIDE] = [2 * CELL, 92];
const PANEL = '#ffffff12';
const LABELS = {
  score: { fr: 'Score', en: 'Score' },
  level: { fr: 'Niveau', en: 'Level' },
  lines: { fr: 'Lignes', en: 'Lines' },
  pieces: { fr: 'Pièces', en: 'Pieces' },
  hold: { fr: 'Réserve', en: 'Hold' },
  next: { fr: 'À suivre', en: 'Next' },
};

const colourOf = (kind: Kind): string => `rgb(${tetris.COLOURS[kind].join(' ')})`;

function drawBlock(pen: Pen, kind: Kind, x: number, y: number, size = CELL): void {
  fillBox(pen, colourOf(kind), [x + 0.5, y + 0.5, size - 1, size - 1], size / 6);
  fillBox(pen, '#ffffff40', [x + size * 0.2, y + size * 0.2, size * 0.6, size * 0.6], size / 10);
}

/** A small piece, centred on a point. */
function drawPreview(pen: Pen, kind: Kind, x: number, y: number): void {
  const size = 14;
  const cells = tetris.shapeCells(tetris.SHAPES[kind]);
  const middle = (values: number[]): number => (Math.min(...values) + Math.max(...values) + 1) / 2;
  const left = x - size * middle(cells.map(({ column }) => column));
  const top = y - size * middle(cells.map(({ row }) => row));
  for (const { row, column } of cells)
    drawBlock(pen, kind, left + column * size, top + row * size, size);
}

function drawPanel(
  pen: Pen,
  label: keyof typeof LABELS,
  x: number,
  y: number,
  height: number,
): void {
  fillBox(pen, PANEL, [x - 37, y, 74, height], 9);
  write(pen, t(LABELS[label]), [x, y + 15], 13, '#c7b8f0');
}

function drawSides(pen: Pen, view: View): void {
  const [left, right] = [-SIDE / 2 - 2, WIDTH + SIDE / 2 + 2];
  const figure = (name: 'score' | 'level' | 'lines' | 'pieces', x: number, y: number): void => {
    const text = String(view[name]);
    drawPanel(pen, name, x, y, 56);
    write(pen, text, [x, y + 38], Math.min(22, 110 / text.length));
  };
  figure('lines', left, HEIGHT - 56);
  figure('pieces', right, HEIGHT - 56);
  if (view.rules === 'classroom') return;
  figure('level', left, HEIGHT - 120);
  figure('score', left, HEIGHT - 184);
  drawPanel(pen, 'next', right, 20, 240);
  view.next.forEach((kind, index) => drawPreview(pen, kind, right, 68 + index * 41));
  drawPanel(pen, 'hold', left, 20, 76);
  pen.globalAlpha = view.canHold ? 1 : 0.4;
  if (view.hold) drawPreview(pen, view.hold, left, 68);
  pen.globalAlpha = 1;
}

function drawGrid(pen: Pen, { board, ghost, piece }: View): void {
  fillBox(pen, '#6d54b8', [-3, -3, WIDTH + 6, HEIGHT + 6], 6);
  fillBox(pen, '#0e0f26', [0, 0, WIDTH, HEIGHT], 3);
  for (const [row, blocks] of board.entries()) {
    for (const [column, kind] of blocks.entries()) {
      if (kind) drawBlock(pen, kind, column * CELL, row * CELL);
      else fillBox(pen, '#ffffff0a', [column * CELL + 1, row * CELL + 1, CELL - 2, CELL - 2]);
    }
  }
  if (ghost) {
    const squares = ghost.cells.map(
      ({ row, column }) => `M${column * CELL + 2} ${row * CELL + 2}h16v16h-16z`,
    );
    strokePath(pen, colourOf(ghost.kind), 1.5, squares.join(''));
  }
  piece?.cells.forEach(({ row, column }) => drawBlock(pen, piece.kind, column * CELL, row * CELL));
}

export function wellScene(view: View, effects: readonly Effect<Event>[] = []): Scene {
  return {
    width: WIDTH + 2 * SIDE,
    height: ABOVE + HEIGHT + 14,
    draw(pen) {
      pen.translate(SIDE, ABOVE + 2);
      drawSides(pen, view);
      drawGrid(pen, view);
      for (const { event, progress } of effects) {
        if (event.type !== 'lines-cleared') continue;
        pen.globalAlpha = Math.max(0, 0.9 - 2.5 * progress);
        for (const row of event.rows) fillBox(pen, 'white', [0, row * CELL, WIDTH, CELL], 3);
      }
    },
  };
}
