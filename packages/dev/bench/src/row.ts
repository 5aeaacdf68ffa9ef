/** Where some rows find what the project does not ship. */
export interface Settings {
  readonly positions?: string;
  readonly solver?: string;
  readonly perft?: string;
}

/** One run of one contender. */
export interface Sample {
  readonly seconds: number;
  /** How much work was done, in the row's unit. */
  readonly count: number;
  /** What it found, which the row checks. */
  readonly answer: string;
  /** Null where it cannot be read. */
  readonly megabytes: number | null;
  readonly remark?: string;
}

/** Runs in a process of its own. */
export interface Contender {
  readonly name: string;
  /** The setting without which it cannot run. */
  readonly needs?: keyof Settings;
  measure(settings: Settings): Sample | Promise<Sample>;
}

/** One piece of work. The first contender is ours, and all must give the same answer. */
export interface Row {
  readonly id: string;
  readonly unit: string;
  /** The answer, where it is known beforehand. */
  readonly expected?: string;
  readonly needs?: keyof Settings;
  /** For work so long that one run says enough. */
  readonly isLong?: boolean;
  readonly contenders: readonly Contender[];
}

/** Times work in this process, from cold. `check` reads its result once the clock has stopped. */
export function timed<T>(
  count: number,
  work: () => T,
  check: (result: T) => string = String,
): Sample {
  const start = performance.now();
  const result = work();
  const seconds = (performance.now() - start) / 1000;
  const megabytes = process.resourceUsage().maxRSS / 1024;
  return { seconds, count, megabytes, answer: check(result) };
}
