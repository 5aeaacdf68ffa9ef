import type { Trusted } from './hosts/host';
import type { Choices } from './program';

/** What a program may use. */
export interface Limits {
  /** Jumps and function calls for each call: 1,000,000 by default. */
  readonly steps: number;
  /** Python's memory, from 128 to 2048: 256 by default. */
  readonly megabytes: number;
  /** The wall clock for each call, behind the steps: 15 by default. */
  readonly seconds: number;
}

export interface SandboxOptions {
  /** The names of the functions to look for. */
  readonly functions: readonly string[];
  readonly limits?: Partial<Limits>;
  /** Ends the program, and rejects what is pending. */
  readonly signal?: AbortSignal;
  /** Files that the program can read from its current folder, by path. */
  readonly data?: Readonly<Record<string, Uint8Array>>;
  /** What to do in place of the loader's own guesses. */
  readonly choices?: Choices;
  /** Your own code, for `Sandbox.run`. */
  readonly trusted?: Trusted;
  /** What that code relies on: `data` that the program cannot open, and modules that it must not patch. */
  readonly reserved?: { readonly files: readonly string[]; readonly modules: readonly string[] };
}

const DEFAULTS: Limits = { steps: 1_000_000, megabytes: 256, seconds: 15 };
const RANGES = { steps: [1, 1e9], megabytes: [128, 2048], seconds: [0.1, 3600] };

const isText = (value: unknown): boolean => typeof value === 'string';
const isRecordOf = (record: unknown, test: (value: unknown) => boolean): boolean =>
  typeof record === 'object' && record !== null && Object.values(record).every(test);

export function checkOptions(files: unknown, options: Partial<SandboxOptions> | undefined): void {
  if (!isRecordOf(files, isText)) {
    throw new TypeError("Expected source texts by path, such as { 'main.py': 'def f(): ...' }.");
  }
  if (!Array.isArray(options?.functions) || !options.functions.every(isText)) {
    throw new TypeError("Expected the names to look for, such as { functions: ['f'] }.");
  }
  if (!isRecordOf(options.data ?? {}, (bytes) => ArrayBuffer.isView(bytes))) {
    throw new TypeError(
      "Expected data as bytes by path, such as { 'mots.txt': new Uint8Array() }.",
    );
  }
  if (options.trusted && !isRecordOf(options.trusted.modules, isText)) {
    throw new TypeError("Expected trusted.modules by path, such as { 'referee.py': 'def f…' }.");
  }
}

/** The limits that are given, checked, with defaults for the rest. */
export function limitsOf(given: Partial<Limits> | undefined, defaults = DEFAULTS): Limits {
  const limitOf = (name: keyof Limits): number => {
    const [value, [least, most]] = [given?.[name] ?? defaults[name], RANGES[name]];
    if (value >= least && value <= most) return value;
    throw new RangeError(`Expected limits.${name} from ${least} to ${most}, got ${value}.`);
  };
  const megabytes = Math.round(limitOf('megabytes'));
  return { steps: limitOf('steps'), megabytes, seconds: limitOf('seconds') };
}
