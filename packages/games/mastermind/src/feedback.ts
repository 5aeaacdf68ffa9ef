import { requireCode, sizeOf, type Code } from './code';

/** The answer to a guess. */
export interface Feedback {
  /** Pegs of the right colour in the right place. */
  readonly black: number;
  /** Other pegs of a right colour. No peg of the secret counts twice. */
  readonly white: number;
}

/** The answer to a guess: secret 1234 and guess 1122 give one black and one white. */
export function feedback(secret: Code, guess: Code): Feedback {
  return compare(secret, requireCode(guess, sizeOf(secret)));
}

/** `feedback` for codes that are already checked. */
export function compare(secret: Code, guess: Code): Feedback {
  const black = countInPlace(secret, guess);
  return { black, white: countInCommon(secret, guess) - black };
}

export function countInPlace(secret: Code, guess: Code): number {
  let count = 0;
  for (let peg = 0; peg < secret.length; peg++) if (secret[peg] === guess[peg]) count++;
  return count;
}

export function countInCommon(secret: Code, guess: Code): number {
  const unmatched = [...secret];
  let count = 0;
  for (const colour of guess) {
    const peg = unmatched.indexOf(colour);
    if (peg === -1) continue;
    unmatched[peg] = -1;
    count++;
  }
  return count;
}
