// A board as bits, column after column. A position is one integer and a move is an addition, and
// one word tells where a piece fits all the way down a fall.
import type { Grid } from '@nsi/grid';
import { bitsAt, clearBits, hasBit, lowBits, trailingOnes } from './bits';
import { attempts, STEERING } from './move';
import type { Rules } from './options';
import { ORIENTATIONS, type Piece } from './piece';
import { KINDS, type Kind } from './shape';

/** The side of the largest box, and the longest kick. */
const BOX = 4;
const KICK = 2;
/** No box sticks out further than this, even when it is kicked. */
const WALL = 4;
const TURNS = [0, 1, 2, 3];

/** One kind of piece on one height of field. */
interface Offsets {
  /** From the corner of the box to each of its four cells in `space`, for each turn. */
  readonly cells: readonly number[];
  /** What each key tries to add to a position, in order: `moves[4 * turns + key]`. */
  readonly moves: readonly (readonly number[])[];
  /** For each turn, what leads to the first turn that can cover the same cells. */
  readonly twins: readonly number[];
}

const known: Record<Rules, (Offsets | undefined)[]> = { classroom: [], guideline: [] };

function measure(rules: Rules, kind: Kind, height: number): Offsets {
  const offset = (row: number, column: number, turns: number): number =>
    (4 * column + turns) * height + row;
  const shapes = ORIENTATIONS[kind];
  const cells = shapes.map((shape) => shape.map(({ row, column }) => column * height + row));
  const outlines = cells.map((each) => each.map((cell) => cell - each[0]).join());
  const moves = TURNS.flatMap((from) =>
    STEERING.map((key) =>
      attempts(rules, kind, from, key).map((to) => offset(to.row, to.column, to.turns - from) | 0),
    ),
  );
  const twins = TURNS.map((turns) => {
    const first = outlines.indexOf(outlines[turns]);
    const [own, other] = [shapes[turns][0], shapes[first][0]];
    return offset(own.row - other.row, own.column - other.column, first - turns);
  });
  return { cells: cells.flat(), moves, twins };
}

// Every field uses the same arrays, since making them costs as much as a search. They hold the
// largest matrix, with a piece that starts as far again above it.
const WORDS = 4096;
/** The cells with no block. */
const space = new Int32Array(WORDS);
/** The positions in which the piece fits. */
const fitting = new Int32Array(WORDS);
/** Those that have not been visited. */
const unseen = new Int32Array(WORDS);
/** Those on whose cells no piece has come to rest. */
const unclaimed = new Int32Array(WORDS);

function firstUsedRow(board: Grid<unknown>): number {
  for (let row = 0; row < board.length; row++) {
    for (const block of board[row]) if (block !== null) return row;
  }
  return board.length;
}

/** Where one piece fits on one board, and where it has been. Adding 1 moves it one row down. */
export class Field {
  private readonly kind: Kind;
  private readonly top: number;
  /** A column takes 2 to this power bits. */
  private readonly scale: number;
  private readonly offsets: Offsets;

  constructor(rules: Rules, board: Grid<unknown>, { kind, row: startRow }: Piece) {
    const stack = firstUsedRow(board);
    this.kind = kind;
    // Only a box that touches the stack is ever kicked upwards.
    this.top = Math.min(startRow, stack - BOX + 1 - KICK) - KICK;
    this.scale = Math.max(5, 32 - Math.clz32(board.length + BOX - this.top));
    const name = KINDS.length * (this.scale - 5) + KINDS.indexOf(kind);
    this.offsets = known[rules][name] ??= measure(rules, kind, 1 << this.scale);
    this.laySpace(board, stack);
    this.layPositions(board[0].length);
  }

  private laySpace(board: Grid<unknown>, stack: number): void {
    const { top, scale } = this;
    const columns = board[0].length;
    const words = 1 << (scale - 5);
    space.fill(0, 0, (columns + 3 * WALL) * words);
    for (let word = 0; word < words && 32 * word < board.length - top; word++) {
      const aboveFloor = lowBits(board.length - top - 32 * word);
      for (let column = 0; column < columns; column++) {
        space[(column + WALL) * words + word] = aboveFloor;
      }
    }
    for (let row = stack; row < board.length; row++) {
      const blocks = board[row];
      for (let column = 0; column < columns; column++) {
        const cell = ((column + WALL) << scale) + row - top;
        if (blocks[column] !== null) space[cell >> 5] &= ~(1 << cell);
      }
    }
  }

  private layPositions(columns: number): void {
    const { scale } = this;
    const { cells } = this.offsets;
    const height = 1 << scale;
    let word = 0;
    for (let column = 0; column < columns + 2 * WALL; column++) {
      const isInWall = column < WALL - KICK || column >= WALL + columns;
      for (let first = 0; first < cells.length; first += 4) {
        for (let corner = column * height; corner < (column + 1) * height; corner += 32) {
          const fits = isInWall
            ? 0
            : bitsAt(space, corner + cells[first]) &
              bitsAt(space, corner + cells[first + 1]) &
              bitsAt(space, corner + cells[first + 2]) &
              bitsAt(space, corner + cells[first + 3]);
          fitting[word] = unseen[word] = unclaimed[word] = fits;
          word++;
        }
      }
    }
  }

  positionOf({ row, column, turns }: Piece): number {
    return ((4 * (column + WALL) + turns) << this.scale) + row - this.top;
  }

  pieceAt(position: number): Piece {
    const lane = position >> this.scale;
    const row = position - (lane << this.scale) + this.top;
    return { kind: this.kind, row, column: (lane >> 2) - WALL, turns: lane & 3 };
  }

  fits(position: number): boolean {
    return hasBit(fitting, position);
  }

  /** Where the key of this index in `STEERING` leads: the same position if it is refused. */
  steered(position: number, key: number): number {
    const moves = this.offsets.moves[4 * ((position >> this.scale) & 3) + key];
    for (const move of moves) if (hasBit(fitting, position + move)) return position + move;
    return position;
  }

  /** Of a mask of rows from a position down, those where a key leads somewhere not yet visited. */
  exits(position: number, rows: number): number {
    const first = 4 * ((position >> this.scale) & 3);
    let exits = 0;
    for (let key = 0; key < STEERING.length; key++) {
      const moves = this.offsets.moves[first + key];
      for (let index = 0, refused = rows; refused !== 0 && index < moves.length; index++) {
        exits |= refused & bitsAt(unseen, position + moves[index]);
        refused &= ~bitsAt(fitting, position + moves[index]);
      }
    }
    return exits;
  }

  /** Marks a position as visited, and says whether that is new. */
  visit(position: number): boolean {
    return take(unseen, position);
  }

  /** Visits the positions below, down to a block or a visited one, and says how many they are. */
  fall(position: number): number {
    for (let below = position + 1; ; below += 32) {
      const rows = trailingOnes(bitsAt(unseen, below));
      clearBits(unseen, below, lowBits(rows));
      if (rows < 32) return below + rows - position - 1;
    }
  }

  /** Whether the piece is the first to rest on these cells. */
  claim(position: number): boolean {
    return take(unclaimed, position + this.offsets.twins[(position >> this.scale) & 3]);
  }
}

function take(words: Int32Array, index: number): boolean {
  if (!hasBit(words, index)) return false;
  words[index >> 5] ^= 1 << index;
  return true;
}
