// What the sandbox needs from the place where Python runs, and what it says to it.

/** The files of the `pyodide` package that Python starts from. */
export const ASSETS = [
  'pyodide.mjs',
  'pyodide.asm.mjs',
  'pyodide.asm.wasm',
  'pyodide-lock.json',
  'python_stdlib.zip',
] as const;

/** Pyodide's files, by name. */
export type PythonAssets = Readonly<Record<string, Uint8Array>>;

/** Code that runs beside a pupil's program, and that the program cannot import. */
export interface Trusted {
  /** Python sources by path: `checks/run.py` is the module `checks.run`. */
  readonly modules: Readonly<Record<string, string>>;
  /**
   * The text of an ES module with no import, whose default export is `() => (line) => line`. It is
   * called anew for each copy. Trusted Python reaches the result with `_runtime.service.ask`.
   */
  readonly service?: string;
}

/** Begins a report of prying, which may come at any time. No reply begins so. */
export const PRIED = '!';

/** Answered by guest/guest.ts. Python writes the replies to an `Ask` or a `Talk`: none is empty. */
export type Order =
  | { kind: 'snapshot' | 'start'; python: Readonly<Record<string, string>> }
  | { kind: 'trust'; trusted: Trusted }
  | Ask
  | Talk
  | { kind: 'rewind' };

export interface Ask {
  readonly kind: 'ask';
  readonly megabytes: number;
  /**
   * Lets quick replies, but the first, wait for each other: waking the other side costs more than
   * most calls. Those that are waiting when the guest ends are lost.
   */
  readonly gathers?: boolean;
}

/** A request of shell.ts, or what is typed while it waits. */
export type Talk = { kind: 'talk' } & ({ request: string; megabytes: number } | { answer: string });

export interface Message {
  readonly order: Order;
  /** Those of an `Ask`, a line of JSON each. So are the replies, of which several may come at once. */
  readonly requests: string;
  /** Pyodide's files and the snapshot when starting, then a copy's data files. */
  readonly files: (readonly [string, Uint8Array])[];
}

/** One running guest: a process or a worker. */
export interface Link {
  send(message: Message): void;
  /** An idle guest must not keep the program alive. */
  setIdle?(isIdle: boolean): void;
  kill(): void;
}

export interface Listener {
  onReply(reply: Uint8Array): void;
  onEnd(complaint: string): void;
}

export interface Host {
  assets(): Promise<PythonAssets>;
  start(listener: Listener): Link;
  /** Keeps the snapshot from one run to the next. Neither function rejects. */
  readonly cache?: {
    read(recipe: string): Promise<Uint8Array | undefined>;
    write(recipe: string, snapshot: Uint8Array): Promise<void>;
  };
}
