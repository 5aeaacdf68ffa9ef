import { NAMED_COLOURS } from '@nsi/turtle';
import { outcomeOf, requestOf, type Call, type Outcome } from './call';
import { Channel } from './channel';
import { programOf, type Program } from './program';
import { COLD_START, getSnapshot } from './snapshot';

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
  /** Ends the child, and rejects what is pending. */
  readonly signal?: AbortSignal;
}

const DEFAULTS: Limits = { steps: 1_000_000, megabytes: 256, seconds: 15 };
const RANGES = { steps: [1, 1e9], megabytes: [128, 2048], seconds: [0.1, 3600] };
const START_SECONDS = 300;
const MAX_CAUTION = 2;

/** One pupil's program, loaded in a process of its own. */
export class Sandbox {
  /** What loading found. */
  program!: Program;
  private channel: Channel | undefined;
  /** How much of the top level to skip: see python/_runtime/program.py. */
  private caution = 0;
  private isClosed = false;
  private queue: Promise<unknown> = Promise.resolve();
  private readonly abort = (): void => void this.close();

  private constructor(
    private readonly files: Readonly<Record<string, string>>,
    private readonly options: SandboxOptions,
    private readonly limits: Limits,
  ) {}

  /**
   * Loads source files, given by path. Rejects with the code `cannot-load` if the program ends its
   * process however little of it is run.
   */
  static async open(
    files: Readonly<Record<string, string>>,
    options: SandboxOptions,
  ): Promise<Sandbox> {
    const sandbox = new Sandbox(files, options, checked(files, options));
    options.signal?.addEventListener('abort', sandbox.abort);
    try {
      await sandbox.start();
    } catch (error) {
      await sandbox.close();
      throw error;
    }
    return sandbox;
  }

  /** Calls a function. Whatever the program does is an outcome, never a rejection. */
  async call(call: Call): Promise<Outcome> {
    return (await this.callAll([call]))[0];
  }

  /** Makes the calls in order, and stops after the first that meets a limit. */
  callAll(calls: readonly Call[]): Promise<Outcome[]> {
    const outcomes = this.queue.then(() => this.exchange(calls));
    this.queue = outcomes.catch(() => undefined);
    return outcomes;
  }

  /** Ends the child, and resolves once it is gone. */
  async close(): Promise<void> {
    this.isClosed = true;
    this.options.signal?.removeEventListener('abort', this.abort);
    await this.channel?.end();
  }

  private async exchange(calls: readonly Call[]): Promise<Outcome[]> {
    this.throwIfClosed();
    const requests = calls.map((call) => requestOf(call, this.limits.steps));
    if (requests.length === 0) return [];
    const channel = this.channel && !this.channel.ending ? this.channel : await this.start();
    channel.send(requests);
    const outcomes: Outcome[] = [];
    for (const call of calls) {
      const outcome = await this.read(channel, (reply) => outcomeOf(call, reply));
      outcomes.push(outcome ?? outcomeOf(call, { error: { kind: channel.ending } }));
      const kind = outcome?.error?.kind;
      if (!outcome || kind === 'timeout' || kind === 'memory') break;
    }
    return outcomes;
  }

  /** A reply that makes no sense ends the child like any crash. */
  private async read<T>(
    channel: Channel,
    parse: (reply: Record<string, unknown>) => T,
    seconds = this.limits.seconds,
  ): Promise<T | undefined> {
    const line = await channel.next(seconds);
    this.throwIfClosed();
    try {
      return parse(JSON.parse(line ?? '') as Record<string, unknown>);
    } catch {
      await channel.end();
      return undefined;
    }
  }

  private async start(): Promise<Channel> {
    const { functions } = this.options;
    const [files, colours] = [Object.entries(this.files), Object.keys(NAMED_COLOURS)];
    for (; this.caution <= MAX_CAUTION; this.caution++) {
      const { caution } = this;
      const channel = await this.startPython();
      channel.send([JSON.stringify({ files, functions, caution, colours })]);
      const load = (reply: unknown): Program => programOf(reply, caution > 0);
      const program = await this.read(channel, load, 2 * this.limits.seconds);
      if (program) {
        this.program = program;
        return channel;
      }
    }
    const cause = this.channel?.complaint;
    throw Object.assign(new Error('The program ends its process while loading.', { cause }), {
      code: 'cannot-load',
    });
  }

  private async startPython(): Promise<Channel> {
    for (const snapshot of new Set([await getSnapshot(this.options.signal), COLD_START])) {
      this.throwIfClosed();
      this.channel = new Channel(snapshot, this.limits.megabytes);
      if (await this.read(this.channel, () => true, START_SECONDS)) return this.channel;
    }
    throw new Error(`Python could not start. ${this.channel?.complaint ?? ''}`);
  }

  private throwIfClosed(): void {
    this.options.signal?.throwIfAborted();
    if (this.isClosed) throw new Error('The sandbox is closed.');
  }
}

function checked(files: unknown, options: Partial<SandboxOptions> | undefined): Limits {
  const areTexts = (items: unknown[]): boolean => items.every((item) => typeof item === 'string');
  if (typeof files !== 'object' || files === null || !areTexts(Object.values(files))) {
    throw new TypeError("Expected source texts by path, such as { 'main.py': 'def f(): ...' }.");
  }
  if (!Array.isArray(options?.functions) || !areTexts(options.functions)) {
    throw new TypeError("Expected the names to look for, such as { functions: ['f'] }.");
  }
  const limits = { ...DEFAULTS, ...options.limits };
  for (const [name, [least, most]] of Object.entries(RANGES)) {
    const value = limits[name as keyof Limits];
    if (!(value >= least && value <= most)) {
      throw new RangeError(`Expected limits.${name} from ${least} to ${most}, got ${value}.`);
    }
  }
  return { ...limits, megabytes: Math.round(limits.megabytes) };
}
