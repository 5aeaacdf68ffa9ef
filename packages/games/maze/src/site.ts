import { SIDES, type Cell, type Size } from '@nsi/grid';
import { OPEN_DOWN, OPEN_RIGHT, ZERO, type Maze } from './maze';
import { STEP_TYPES, type Step } from './step';

// While a maze is built, a cell is its number in reading order and a side its index in `SIDES`.
export const LEFT = 0;
export const RIGHT = 1;
export const DOWN = 2;
export const UP = 3;

const [OPENED, CLOSED, WENT_BACK, WALKED] = [0, 1, 2, 3];

/** A step packed in one number, so that millions of them cost no memory. */
export type Move = number;

/** The 16 sets of sides, each listed in the order left, right, down, up. */
const SIDE_SETS = Array.from({ length: 16 }, (_, set) =>
  [LEFT, RIGHT, DOWN, UP].filter((side) => set & (1 << side)),
);

/** A building site: the maze that an algorithm works on, in a form made for speed. */
export class Site implements Size {
  readonly rows: number;
  readonly columns: number;
  readonly cells: number;
  private readonly digits: Uint8Array;
  private readonly offsets: readonly number[];

  constructor({ rows, columns }: Size, walls: 'all' | 'none') {
    this.rows = rows;
    this.columns = columns;
    this.cells = rows * columns;
    this.offsets = [-1, 1, columns, -columns];
    this.digits = new Uint8Array(this.cells).fill(ZERO);
    if (walls === 'all') return;
    for (let cell = 0; cell < this.cells; cell++) {
      if (this.hasNeighbour(cell, RIGHT)) this.open(cell, RIGHT);
      if (this.hasNeighbour(cell, DOWN)) this.open(cell, DOWN);
    }
  }

  at(row: number, column: number): number {
    return row * this.columns + column;
  }

  neighbour(cell: number, side: number): number {
    return cell + this.offsets[side];
  }

  hasNeighbour(cell: number, side: number): boolean {
    if (side === UP) return cell >= this.columns;
    if (side === DOWN) return cell < this.cells - this.columns;
    return cell % this.columns !== (side === LEFT ? 0 : this.columns - 1);
  }

  /** The sides on which a cell has a neighbour that bears this mark. */
  sidesTowards(cell: number, marks: Uint8Array, mark: number): readonly number[] {
    let set = 0;
    for (let side = LEFT; side <= UP; side++) {
      if (this.hasNeighbour(cell, side) && marks[this.neighbour(cell, side)] === mark) {
        set |= 1 << side;
      }
    }
    return SIDE_SETS[set];
  }

  open(cell: number, side: number): Move {
    this.digits[this.ownerOf(cell, side)] |= side < DOWN ? OPEN_RIGHT : OPEN_DOWN;
    return pack(OPENED, cell, side);
  }

  close(cell: number, side: number): Move {
    this.digits[this.ownerOf(cell, side)] &= ~(side < DOWN ? OPEN_RIGHT : OPEN_DOWN);
    return pack(CLOSED, cell, side);
  }

  goBack(cell: number, side: number): Move {
    return pack(WENT_BACK, cell, side);
  }

  walk(cell: number, side: number): Move {
    return pack(WALKED, cell, side);
  }

  toStep(move: Move): Step {
    const [cell, type, side] = [move >> 4, (move >> 2) & 3, move & 3];
    const [from, to] = [this.toCell(cell), this.toCell(this.neighbour(cell, side))];
    return { type: STEP_TYPES[type], from, side: SIDES[side], to };
  }

  toMaze(): Maze {
    const { rows, columns } = this;
    const passages = Array.from({ length: rows }, (_, row) => {
      const codes = this.digits.subarray(this.at(row, 0), this.at(row + 1, 0));
      // Spreading a typed array is ten times slower.
      return Reflect.apply(String.fromCharCode, null, codes) as string;
    });
    return { rows, columns, passages };
  }

  private toCell(cell: number): Cell {
    return { row: Math.floor(cell / this.columns), column: cell % this.columns };
  }

  /** A wall is noted in the cell to its left, or above it. */
  private ownerOf(cell: number, side: number): number {
    return side === LEFT || side === UP ? this.neighbour(cell, side) : cell;
  }
}

export function opposite(side: number): number {
  return side ^ 1;
}

function pack(type: number, cell: number, side: number): Move {
  return (cell << 4) | (type << 2) | side;
}
