import { requireInteger } from './require';

/** The keyword arguments of Python's `choices`. */
export interface Choices {
  readonly weights?: readonly number[];
  readonly cum_weights?: readonly number[];
  readonly k?: number;
}

export function isList(value: unknown): value is readonly number[] {
  return Array.isArray(value) || ArrayBuffer.isView(value);
}

function requireOneEach(name: string, values: readonly number[], length: number): void {
  if (values.length !== length) {
    throw new RangeError(`Expected ${length} ${name}, one an item, got ${values.length}.`);
  }
}

function runningTotals(values: readonly number[]): number[] {
  let total = 0;
  return Array.from(values, (value) => (total += value));
}

/** Where each item's share ends, or undefined if all are equal. */
export function cumulativeWeights(
  { weights, cum_weights }: Choices,
  length: number,
): readonly number[] | undefined {
  if (weights && cum_weights) throw new TypeError('Give weights or cum_weights, not both.');
  const ends = weights ? runningTotals(weights) : cum_weights;
  if (!ends) return undefined;
  requireOneEach('weights', ends, length);
  const total = ends[length - 1];
  const isRising = ends.every((end, index) => end >= (index === 0 ? 0 : ends[index - 1]));
  if (!(Number.isFinite(total) && total > 0 && isRising)) {
    throw new RangeError('Weights must be finite, not negative, and not all zero.');
  }
  return ends;
}

export function cumulativeCounts(counts: readonly number[], length: number): number[] {
  requireOneEach('counts', counts, length);
  for (const count of counts) requireInteger('A count', count, 0);
  const ends = runningTotals(counts);
  requireInteger('The total of counts', ends.at(-1) ?? 0);
  return ends;
}

/** The index of the first end above the value, or the last index. */
export function bisect(ends: readonly number[], value: number): number {
  let [low, high] = [0, ends.length - 1];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (value < ends[middle]) high = middle;
    else low = middle + 1;
  }
  return low;
}
