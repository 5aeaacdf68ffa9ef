// A board as bits, column after column. A position is one integer and a move is an addition, and
// one word tells where a piece fits all the way down a fall.
import type { Grid } from '@nsi/grid';
import { bitsAt, hasBit, lowBits } from './bits';
import { BOX, KICK, SPAN, WALL } from './margins';
import { STEERING } from './move';
import { offsetsOf, type Offsets } from './offsets';
import type { Rules } from './options';
import type { Piece } from './piece';
import type { Kind } from './shape';

/** Enough for the largest matrix, with a piece that starts as far again above it. */
const WORDS = 4096;

function firstUsedRow(board: Grid<unknown>): number {
  for (let row = 0; row < board.length; row++) {
    for (const block of board[row]) if (block !== null) return row;
  }
  return board.length;
}

/** Where one piece fits on one board, and where it has been. Adding 1 moves it one row down. */
export const Field = /* @__PURE__ */ (() => {
  // Every field uses the same arrays, since making them costs as much as a search. At the top level
  // a bundler would make variables of them, and a search would take a sixth longer.
  /** The cells with no block. */
  const space = new Int32Array(WORDS);
  /** Each column of these four times, raised by 0 to 3 rows, as a box has its cells. */
  const raised = new Int32Array(WORDS);
  /** The positions in which the piece fits. */
  const fitting = new Int32Array(WORDS);
  /** Those that have not been visited. */
  const unseen = new Int32Array(WORDS);
  /** Those on whose cells no piece has come to rest. */
  const unclaimed = new Int32Array(WORDS);
  /** The corners of boxes that have an unseen position within a kick to the left or right. */
  const near = new Int32Array(WORDS);

  return class {
    /** Whether the piece starts with no block level with its box. */
    readonly isClear: boolean;
    readonly offsets: Offsets;
    readonly kind: Kind;
    readonly columns: number;
    readonly top: number;
    /** A column takes 2 to this power bits. */
    readonly scale: number;

    constructor(rules: Rules, board: Grid<unknown>, { kind, row: startRow }: Piece) {
      const stack = firstUsedRow(board);
      this.isClear = startRow + BOX <= stack;
      this.kind = kind;
      this.columns = board[0].length;
      // Only a box that touches the stack is ever kicked upwards.
      this.top = Math.min(startRow, stack - BOX + 1 - KICK) - KICK;
      this.scale = Math.max(5, 32 - Math.clz32(board.length + KICK - this.top));
      this.offsets = offsetsOf(rules, kind, this.scale);
      this.laySpace(board, stack);
      this.raiseSpace();
      this.layPositions();
    }

    laySpace(board: Grid<unknown>, stack: number): void {
      const { top, scale, columns } = this;
      const words = 1 << (scale - 5);
      for (let word = 0; word < words; word++) {
        const aboveFloor = lowBits(board.length - top - 32 * word);
        for (let column = 0; column < columns; column++) space[column * words + word] = aboveFloor;
      }
      for (let row = stack; row < board.length; row++) {
        const blocks = board[row];
        for (let column = 0; column < columns; column++) {
          const cell = (column << scale) + row - top;
          if (blocks[column] !== null) space[cell >> 5] &= ~(1 << cell);
        }
      }
    }

    raiseSpace(): void {
      const { scale, columns } = this;
      const words = 1 << (scale - 5);
      for (let column = -KICK; column < columns + BOX; column++) {
        const isInside = column >= 0 && column < columns;
        for (let word = 0; word < words; word++) {
          const at = 4 * (column + WALL) * words + word;
          const own = isInside ? space[column * words + word] : 0;
          const below = isInside && word + 1 < words ? space[column * words + word + 1] : 0;
          raised[at] = own;
          raised[at + words] = (own >>> 1) | (below << 31);
          raised[at + 2 * words] = (own >>> 2) | (below << 30);
          raised[at + 3 * words] = (own >>> 3) | (below << 29);
        }
      }
    }

    layPositions(): void {
      const { cells } = this.offsets;
      const words = 1 << (this.scale - 5);
      const stride = 4 * words;
      const left = (WALL - KICK) * stride;
      const right = (WALL + this.columns) * stride;
      for (let word = 0; word < left; word++) fitting[word] = unseen[word] = 0;
      for (let word = right; word <= right + KICK * stride; word++)
        fitting[word] = unseen[word] = 0;
      for (let turns = 0; turns < 4; turns++) {
        const a = cells[4 * turns];
        const b = cells[4 * turns + 1];
        const c = cells[4 * turns + 2];
        const d = cells[4 * turns + 3];
        for (let word = 0; word < words; word++) {
          // The first rows are only there for refused kicks to look at.
          const rows = word === 0 ? -1 << KICK : -1;
          for (let box = left + word; box < right; box += stride) {
            const at = box + turns * words;
            const fit =
              rows & raised[box + a] & raised[box + b] & raised[box + c] & raised[box + d];
            fitting[at] = unseen[at] = unclaimed[at] = fit;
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

    /** Notes where positions are still unseen, for `exits`, and says whether any is. */
    survey(): boolean {
      const words = 1 << (this.scale - 5);
      const end = (this.columns + WALL) * words;
      const { reach } = this.offsets;
      let any = 0;
      for (let word = 0; word < end + WALL * words; word++) near[word] = 0;
      for (let word = KICK * words; word < end; word++) {
        const first = 4 * word - 3 * (word & (words - 1));
        const left =
          unseen[first] |
          unseen[first + words] |
          unseen[first + 2 * words] |
          unseen[first + 3 * words];
        if (left === 0) continue;
        any = left;
        for (let side = -reach; side <= reach; side++) near[word + side * words] |= left;
      }
      return any !== 0;
    }

    /** Of `count` rows from a position down, those where a key leads somewhere unseen, as bits. */
    exits(position: number, count: number): number {
      const { scale } = this;
      const corner = ((position >> (scale + 2)) << scale) + (position & ((1 << scale) - 1));
      const around = bitsAt(near, corner - KICK);
      if ((around & lowBits(count + 2 * KICK)) === 0) return 0;

      const rows = lowBits(Math.min(count, SPAN));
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
      for (let below = position + 1; ; below = (below | 31) + 1) {
        const bits = unseen[below >> 5];
        // The carry clears a run of ones, and stops on the first zero.
        const carried = (bits + (1 << below)) | 0;
        unseen[below >> 5] = bits & carried;
        const stop = carried & ~bits;
        if (stop !== 0) return (below | 31) - Math.clz32(stop) - position - 1;
      }
    }

    /** Whether the piece is the first to rest on these cells. */
    claim(position: number): boolean {
      return take(unclaimed, position + this.offsets.twins[(position >> this.scale) & 3]);
    }
  };
})();
export type Field = InstanceType<typeof Field>;

function take(words: Int32Array, index: number): boolean {
  if (!hasBit(words, index)) return false;
  words[index >> 5] ^= 1 << index;
  return true;
}
