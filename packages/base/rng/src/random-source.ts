/** The methods of Python's `random` module. An interface, so that two copies of the package mix. */
export interface RandomSource {
  /** A number from 0 up to, but not including, 1. */
  random(): number;
  /** An integer of `count` bits, up to 53. */
  getrandbits(count: number): number;
  /** An integer of Python's `range(stop)` or `range(start, stop, step)`. */
  randrange(start: number, stop?: number, step?: number): number;
  /** An integer from `min` to `max`, both included. */
  randint(min: number, max: number): number;
  /** One item. */
  choice<T>(items: ArrayLike<T>): T;
  /** `k` items, with replacement. */
  choices<T>(items: ArrayLike<T>, options?: { weights?: readonly number[]; k?: number }): T[];
  /** Shuffles in place. */
  shuffle(items: unknown[]): void;
  /** `k` items, without replacement. */
  sample<T>(items: ArrayLike<T>, k: number): T[];
  /** A number between `from` and `to`. */
  uniform(from: number, to: number): number;
}
