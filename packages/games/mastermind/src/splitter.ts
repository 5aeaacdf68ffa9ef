import { codesOf, indexOf, type Code, type Size } from './code';
import { countInCommon, countInPlace } from './feedback';
import { remember } from './recent';
import type { Cost } from './strategy';

/** The cost of a guess, or Infinity as soon as one of its parts holds `tooMany` codes. */
type Scorer = (guess: number, tooMany: number) => number;

/** Codes go by their index. */
type Splitter = (candidates: readonly number[], cost: Cost) => Scorer;

/** One term of an answer, which depends on a small feature of each code and so fits a table. */
interface Term {
  /** The number of each code's feature. */
  readonly features: Uint16Array;
  /** The term between one guess and each feature. */
  rowOf(guess: number): Uint8Array;
}

const splitters = new Map<string, Splitter>();

export function splitterOf(size: Size): Splitter {
  return remember(splitters, 2, `${size.pegs} ${size.colours}`, () => createSplitter(size));
}

/**
 * A table of every answer would take a gigabyte at 5 pegs and 8 colours. Three small ones add up
 * to the same: blacks in the left half, blacks in the right half, and colours in common.
 */
function createSplitter(size: Size): Splitter {
  const half = size.pegs >> 1;
  const base = size.pegs + 1;
  const blacks = (a: Code, b: Code): number => base * countInPlace(a, b);
  const left = tabulate(size, (code) => code.slice(0, half), blacks);
  const right = tabulate(size, (code) => code.slice(half), blacks);
  const common = tabulate(size, (code) => code.sort((a, b) => a - b), countInCommon);
  const sizes = new Int32Array(base * base);
  const answers = new Uint8Array(base * base + 1);

  return (candidates, cost) => {
    const [lefts, rights, commons] = [left, right, common].map(({ features }) =>
      Uint16Array.from(candidates, (code) => features[code]),
    );
    return (guess, tooMany) => {
      const leftRow = left.rowOf(guess);
      const rightRow = right.rowOf(guess);
      const commonRow = common.rowOf(guess);
      let parts = 0;
      let total = 0;
      for (let code = 0; code < lefts.length; code++) {
        const answer = leftRow[lefts[code]] + rightRow[rights[code]] + commonRow[commons[code]];
        // Always written, and kept if new, which spares the loop an unpredictable branch.
        answers[parts] = answer;
        const partSize = ++sizes[answer];
        parts += Number(partSize === 1);
        if (partSize >= tooMany) {
          total = Infinity;
          break;
        }
      }
      for (let part = 0; part < parts; part++) {
        total = cost(total, sizes[answers[part]]);
        sizes[answers[part]] = 0;
      }
      return total;
    };
  };
}

function tabulate(
  size: Size,
  featureOf: (copy: number[]) => Code,
  term: (a: Code, b: Code) => number,
): Term {
  const distinct: Code[] = [];
  const numbers = new Map<number, number>();
  const features = Uint16Array.from(codesOf(size), (code) => {
    const feature = featureOf([...code]);
    const key = indexOf(feature, size.colours);
    const number = numbers.get(key) ?? distinct.push(feature) - 1;
    numbers.set(key, number);
    return number;
  });
  const rows = distinct.map((): Uint8Array | null => null);
  const build = (feature: Code): Uint8Array =>
    Uint8Array.from(distinct, (other) => term(feature, other));
  return {
    features,
    rowOf: (guess) => (rows[features[guess]] ??= build(distinct[features[guess]])),
  };
}
