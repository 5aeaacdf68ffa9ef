// A board laid flat inside thick walls, so that a position is one integer and a move is an addition.
import type { Grid } from '@nsi/grid';
import { attempts, STEERING } from './move';
import type { Rules } from './options';
import { ORIENTATIONS, type Piece } from './piece';
import type { Kind } from './shape';

/** No box sticks out further than this, even when it is kicked. */
const WALL = 4;
/** How far a piece may be kicked above its start or the grid. */
const HEADROOM = 8;
const TURNS = [0, 1, 2, 3];

/** One kind of piece on one width of board. */
interface Offsets {
  /** From the corner of the box to each of its four cells, for each turn. */
  readonly cells: readonly number[];
  /** What each key tries to add to a position, in order: `moves[turns][key]`. */
  readonly moves: readonly (readonly (readonly number[])[])[];
  /** For each turn, the first that has the same outline. */
  readonly outlines: readonly number[];
}

const known = new Map<string, Offsets>();

function measure(rules: Rules, kind: Kind, width: number): Offsets {
  const cells = ORIENTATIONS[kind].map((each) =>
    each.map(({ row, column }) => row * width + column),
  );
  const names = cells.map((each) => each.map((cell) => cell - each[0]).join());
  const moves = TURNS.map((from) =>
    STEERING.map((key) =>
      attempts(rules, kind, from, key).map(
        ({ row, column, turns }) => 4 * (row * width + column) + turns - from,
      ),
    ),
  );
  return { cells: cells.flat(), moves, outlines: names.map((name) => names.indexOf(name)) };
}

/** Where one piece fits on one board. A position is 4 times the corner of its box, plus its turns. */
export class Field {
  /** Every position is less than this. */
  readonly size: number;
  /** Adding this to a position moves it one row down. */
  readonly down: number;
  private readonly kind: Kind;
  private readonly top: number;
  private readonly width: number;
  private readonly blocks: Uint8Array;
  private readonly offsets: Offsets;

  constructor(rules: Rules, board: Grid<unknown>, { kind, row: startRow }: Piece) {
    const columns = board[0].length;
    const width = columns + 2 * WALL;
    const top = Math.min(startRow, 0) - HEADROOM - WALL;
    const blocks = new Uint8Array((board.length + 2 * WALL - top) * width).fill(1);
    for (let row = top + WALL; row < board.length; row++) {
      const first = (row - top) * width + WALL;
      for (let column = 0; column < columns; column++) {
        if (row < 0 || board[row][column] === null) blocks[first + column] = 0;
      }
    }
    const name = `${rules} ${kind} ${width}`;
    this.offsets = known.get(name) ?? measure(rules, kind, width);
    known.set(name, this.offsets);
    [this.kind, this.top, this.width, this.blocks] = [kind, top, width, blocks];
    [this.size, this.down] = [4 * blocks.length, 4 * width];
  }

  positionOf({ row, column, turns }: Piece): number {
    return 4 * ((row - this.top) * this.width + column + WALL) + turns;
  }

  pieceAt(position: number): Piece {
    const corner = position >> 2;
    const row = Math.floor(corner / this.width) + this.top;
    return { kind: this.kind, row, column: (corner % this.width) - WALL, turns: position & 3 };
  }

  fits(position: number): boolean {
    const { blocks } = this;
    const { cells } = this.offsets;
    const corner = position >> 2;
    const first = 4 * (position & 3);
    return !(
      blocks[corner + cells[first]] |
      blocks[corner + cells[first + 1]] |
      blocks[corner + cells[first + 2]] |
      blocks[corner + cells[first + 3]]
    );
  }

  /** Where the key of this index in `STEERING` leads: the same position if it is refused. */
  steered(position: number, key: number): number {
    const moves = this.offsets.moves[position & 3][key];
    // eslint-disable-next-line @typescript-eslint/prefer-for-of -- the innermost loop of the search
    for (let index = 0; index < moves.length; index++) {
      if (this.fits(position + moves[index])) return position + moves[index];
    }
    return position;
  }

  /** A number below `size`, the same for two positions that cover the same cells. */
  footprint(position: number): number {
    const { cells, outlines } = this.offsets;
    return 4 * ((position >> 2) + cells[4 * (position & 3)]) + outlines[position & 3];
  }
}
