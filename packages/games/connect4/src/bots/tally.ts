import { opponent, type Player } from '@nsi/core';
import { cellsWhere, isInside, sizeOf, type Cell, type Size } from '@nsi/grid';
import type { State } from '../state';

/** One place where a line would fit, and who has discs in it. */
interface Slot {
  readonly discs: [unused: 0, red: number, yellow: number];
  /** The heights of its empty cells, added up: with one cell left, that cell's height. */
  emptyHeights: number;
}

const STRIDES = [
  [0, 1],
  [1, 0],
  [1, 1],
  [-1, 1],
];
const THREAT_ON_OWN_ROW = 40;

function linePlaces(size: Size, starts: readonly Cell[], connect: number): Cell[][] {
  const lines = starts.flatMap(({ row, column }) =>
    STRIDES.map(([down, right]) =>
      Array.from({ length: connect }, (_, n) => ({
        row: row + n * down,
        column: column + n * right,
      })),
    ),
  );
  return lines.filter((line) => isInside(size, line[connect - 1]));
}

/** The bots' own form of a position: changed in place, with its worth kept up to date. */
export class Tally {
  readonly size: Size;
  /** How good the position looks for red. */
  worth = 0;
  private readonly connect: number;
  private readonly starter: Player;
  private readonly heights: number[];
  private readonly slots: Slot[][][];

  constructor({ board, connect, turn }: State) {
    this.size = sizeOf(board);
    this.connect = connect;
    this.heights = board[0].map(() => 0);
    this.slots = board[0].map(() => board.map(() => []));
    const heightOf = ({ row }: Cell): number => board.length - 1 - row;
    for (const line of linePlaces(
      this.size,
      cellsWhere(board, () => true),
      connect,
    )) {
      const emptyHeights = line.reduce((sum, cell) => sum + heightOf(cell), 0);
      const slot: Slot = { discs: [0, 0, 0], emptyHeights };
      for (const cell of line) this.slots[cell.column][heightOf(cell)].push(slot);
    }
    const discs = cellsWhere(board, (disc) => disc !== 0).reverse();
    this.starter = discs.length % 2 === 0 ? turn : opponent(turn);
    for (const { row, column } of discs) this.drop(column, board[row][column] as Player);
  }

  hasRoom(column: number): boolean {
    return this.heights[column] < this.size.rows;
  }

  wouldWin(column: number, player: Player): boolean {
    const slots = this.slots[column][this.heights[column]];
    return slots.some(({ discs }) => discs[player] === this.connect - 1);
  }

  drop(column: number, player: Player): void {
    this.count(column, this.heights[column]++, player, 1);
  }

  lift(column: number, player: Player): void {
    this.count(column, --this.heights[column], player, -1);
  }

  private count(column: number, height: number, player: Player, change: 1 | -1): void {
    for (const slot of this.slots[column][height]) {
      this.worth -= this.worthOf(slot);
      slot.discs[player] += change;
      slot.emptyHeights -= change * height;
      this.worth += this.worthOf(slot);
    }
  }

  /** As the board fills, the starter tends to get rows 1, 3, 5 and the other player the rest. */
  private worthOf({ discs, emptyHeights }: Slot): number {
    if (discs[1] > 0 && discs[2] > 0) return 0;
    const owner = discs[1] > 0 ? 1 : 2;
    const count = discs[owner];
    const isOwnRow = (emptyHeights % 2 === 0) === (owner === this.starter);
    const worth = count * count + (count === this.connect - 1 && isOwnRow ? THREAT_ON_OWN_ROW : 0);
    return owner === 1 ? worth : -worth;
  }
}
