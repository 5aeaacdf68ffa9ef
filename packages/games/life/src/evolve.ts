// Applies `fate` to every cell, fast: a block of 3 × 3 cells is nine bits, so all its fates fit a table.
import { isIntegerIn, mismatch } from '@nsi/core';
import { sizeOf, type Size } from '@nsi/grid';
import { A_BOARD, isBoard, type Bit, type Board } from './board';
import { CONWAY, fate, requireRule } from './rule';

const MAX_GENERATIONS = 1_000_000;
const BLOCKS = 2 ** 9;
const CENTRE = 4;

/** The laws of a board. */
export interface World {
  /** `B3/S23` by default. */
  readonly rule?: string;
  /** Whether opposite edges meet. Otherwise, all is dead beyond them. */
  readonly wrap?: boolean;
}

/** The board so many generations later. */
export function evolve(board: Board, generations = 1, world: World = {}): Board {
  const { rule = CONWAY, wrap = false } = world;
  requireArguments(board, generations);
  requireRule(rule);
  const size = sizeOf(board);
  const fates = fatesUnder(rule);

  // The rows end to end, inside a border one cell thick.
  const width = size.columns + 2;
  const startOf = (row: number): number => (row + 1) * width + 1;
  let cells = new Uint8Array(width * (size.rows + 2));
  let next = new Uint8Array(cells.length);
  board.forEach((line, row) => cells.set(line, startOf(row)));

  for (let done = 0; done < generations; done++) {
    if (wrap) joinEdges(cells, size);
    for (let row = 0; row < size.rows; row++) sweep(cells, next, startOf(row), width, fates);
    [cells, next] = [next, cells];
  }
  return board.map((line, row) => line.map((_, column) => cells[startOf(row) + column] as Bit));
}

let known: { readonly rule: string; readonly fates: Uint8Array } | undefined;

/** The fate of the centre of each block. The last rule's table is kept. */
function fatesUnder(rule: string): Uint8Array {
  if (known?.rule === rule) return known.fates;
  const fates = Uint8Array.from({ length: BLOCKS }, (_, block) => {
    const bits = Array.from({ length: 9 }, (_, place) => (block >> place) & 1);
    const neighbours = bits.filter((bit, place) => bit === 1 && place !== CENTRE).length;
    return fate(rule, bits[CENTRE] as Bit, neighbours);
  });
  known = { rule, fates };
  return fates;
}

/** Slides a block along one row: at each cell, a column of three bits comes in and one goes out. */
function sweep(
  cells: Uint8Array,
  next: Uint8Array,
  start: number,
  width: number,
  fates: Uint8Array,
): void {
  const column = (at: number): number =>
    (cells[at - width] << 2) | (cells[at] << 1) | cells[at + width];
  let block = (column(start - 1) << 3) | column(start);
  for (let at = start, end = start + width - 2; at < end; at++) {
    block = ((block << 3) | column(at + 1)) & 0b111_111_111;
    next[at] = fates[block];
  }
}

/** Copies each edge into the border on the far side. */
function joinEdges(cells: Uint8Array, { rows, columns }: Size): void {
  const width = columns + 2;
  for (let left = width; left <= rows * width; left += width) {
    cells[left] = cells[left + columns];
    cells[left + columns + 1] = cells[left + 1];
  }
  cells.copyWithin(0, rows * width, (rows + 1) * width);
  cells.copyWithin((rows + 1) * width, width, 2 * width);
}

export function requireBoard(board: Board): void {
  if (!isBoard(board))
    throw mismatch('bad-argument', { fr: 'Grille', en: 'Board' }, A_BOARD, board);
}

function requireArguments(board: Board, generations: number): void {
  requireBoard(board);
  if (isIntegerIn(generations, 0, MAX_GENERATIONS)) return;
  const expected = { fr: 'un entier de 0 à 1 000 000', en: 'an integer from 0 to 1,000,000' };
  throw mismatch('bad-argument', { fr: 'Générations', en: 'Generations' }, expected, generations);
}
