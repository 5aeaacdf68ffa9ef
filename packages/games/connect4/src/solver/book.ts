import type { Position } from './position';

/**
 * Scores by shape. A shape is the seven heights, as in `'0012100'`. Its text has one letter for
 * each way to colour the discs, in the order that `placeOf` gives.
 */
export type Book = Readonly<Partial<Record<string, string>>>;

/** Where a position's letter is. */
export interface Place {
  readonly shape: string;
  readonly index: number;
}

/** Scores from -18 to 18: `a` wins with the last disc, `A` loses to it. */
const LETTERS = 'RQPONMLKJIHGFEDCBA=abcdefghijklmnopqr';
const DRAW = LETTERS.indexOf('=');

/** The letter of a colouring that no game reaches, or that the book holds as its mirror image. */
export const ABSENT = '.';

export function letterOf(score: number): string {
  return LETTERS[DRAW + score];
}

export function lookUp(book: Book, position: Position): number | undefined {
  const { shape, index } = placeOf(position);
  const letter = book[shape]?.at(index) ?? ABSENT;
  return letter === ABSENT ? undefined : LETTERS.indexOf(letter) - DRAW;
}

/** A position and its mirror image share the lesser of their two places. */
export function placeOf({ mover, filled }: Position): Place {
  const a = readPlace(mover, filled);
  const b = readPlace(mover.toReversed(), filled.toReversed());
  return a.shape < b.shape || (a.shape === b.shape && a.index < b.index) ? a : b;
}

/** Numbers a colouring by which of the discs are the mover's (the combinatorial number system). */
function readPlace(mover: readonly number[], filled: readonly number[]): Place {
  let [shape, index, seen, own] = ['', 0, 0, 0];
  for (const [column, cells] of filled.entries()) {
    const height = 32 - Math.clz32(cells);
    for (let row = 0; row < height; row++, seen++) {
      if (mover[column] & (1 << row)) index += binomial(seen, ++own);
    }
    shape += String(height);
  }
  return { shape, index };
}

function binomial(n: number, k: number): number {
  return k === 0 ? 1 : (binomial(n - 1, k - 1) * n) / k;
}
