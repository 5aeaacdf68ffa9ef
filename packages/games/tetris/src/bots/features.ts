// The eight features and weights of BCTS, from Thiery and Scherrer, "Building Controllers for Tetris".
import type { Cell } from '@nsi/grid';
import { COLUMNS } from '../board';

/** A board as one mask a row, row 0 on top. */
export type Stack = readonly number[];

export type Features = Record<keyof typeof WEIGHTS, number>;

/** In hundredths, so that every runtime ranks placements alike. */
const WEIGHTS = {
  landingHeight: -1263,
  erodedCells: 660,
  rowTransitions: -922,
  columnTransitions: -1977,
  holes: -1308,
  cumulativeWells: -1049,
  holeDepth: -161,
  rowsWithHoles: -2404,
};

const FULL = (1 << COLUMNS) - 1;
const RIGHT_EDGE = 1 << (COLUMNS - 1);
const BITS = Uint8Array.from(
  { length: FULL + 1 },
  (_, mask) => mask.toString(2).split('1').length - 1,
);

/** The stack once these cells are filled and the lines cleared. */
export function settle(
  before: Stack,
  cells: readonly Cell[],
): { stack: Stack; lines: number; eroded: number } {
  const filled = before.slice();
  for (const { row, column } of cells) filled[row] |= 1 << column;
  let eroded = 0;
  for (const { row } of cells) if (filled[row] === FULL) eroded++;
  if (eroded === 0) return { stack: filled, lines: 0, eroded };
  const stack = filled.filter((mask) => mask !== FULL);
  const lines = filled.length - stack.length;
  while (stack.length < filled.length) stack.unshift(0);
  return { stack, lines, eroded };
}

export function featuresOf(before: Stack, cells: readonly Cell[]): Features {
  const { stack, lines, eroded } = settle(before, cells);
  const features = {
    landingHeight: stack.length - (cells[0].row + cells[3].row) / 2,
    erodedCells: lines * eroded,
    rowTransitions: 0,
    columnTransitions: BITS[FULL ^ stack[stack.length - 1]], // the floor counts as filled
    holes: 0,
    cumulativeWells: 0,
    holeDepth: 0,
    rowsWithHoles: 0,
  };

  for (let row = 0, above = 0, covered = 0; row < stack.length; row++) {
    const blocks = stack[row];
    const blockOnLeft = ((blocks << 1) | 1) & FULL; // so do the walls
    const blockOnRight = (blocks >> 1) | RIGHT_EDGE;
    features.rowTransitions += BITS[blocks ^ blockOnLeft] + (blocks & RIGHT_EDGE ? 0 : 1);
    features.columnTransitions += BITS[blocks ^ above];
    features.holes += BITS[covered & ~blocks];
    if (covered & ~blocks) features.rowsWithHoles++;
    // A cell of a well counts for itself and for the free cells straight under it.
    let wells = blockOnLeft & blockOnRight;
    for (let under = row; under < stack.length && (wells &= ~stack[under]); under++) {
      features.cumulativeWells += BITS[wells];
    }
    covered |= blocks;
    above = blocks;
  }

  for (let row = stack.length - 1, freeBelow = 0; row >= 0; row--) {
    features.holeDepth += BITS[stack[row] & freeBelow];
    freeBelow |= ~stack[row];
  }
  return features;
}

/** How good it is to lock a piece on these cells, given in reading order. */
export function rate(stack: Stack, cells: readonly Cell[]): number {
  if (cells[0].row < 0) return -Infinity;
  const features = featuresOf(stack, cells);
  return (
    WEIGHTS.landingHeight * features.landingHeight +
    WEIGHTS.erodedCells * features.erodedCells +
    WEIGHTS.rowTransitions * features.rowTransitions +
    WEIGHTS.columnTransitions * features.columnTransitions +
    WEIGHTS.holes * features.holes +
    WEIGHTS.cumulativeWells * features.cumulativeWells +
    WEIGHTS.holeDepth * features.holeDepth +
    WEIGHTS.rowsWithHoles * features.rowsWithHoles
  );
}

/** The index of the best of several places, the first on a tie. */
export function bestOf(stack: Stack, places: readonly (readonly Cell[])[]): number {
  const ratings = places.map((cells) => rate(stack, cells));
  return ratings.indexOf(Math.max(...ratings));
}
