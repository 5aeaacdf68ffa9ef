import { NAMED_COLOURS } from '@nsi/turtle';
import { outcomeOf, requestOf, runOutcomeOf } from './call';
import type { Call, CallError, Outcome, RunOptions, RunOutcome } from './call';
import type { Channel } from './hosts/channel';
import type { Message, Trusted } from './hosts/host';
import { currentPool } from './hosts/pool';
import { checkOptions, limitsOf, type Limits, type SandboxOptions } from './options';
import { programOf, type Program } from './program';
import { pryingOf, type Prying } from './prying';

const MAX_CAUTION = 2;
const NOTHING_TRUSTED: Trusted = { modules: {} };
const decoder = new TextDecoder();

type Reply = Record<string, unknown>;

const endsBatch = (outcome: Outcome | undefined): boolean =>
  outcome?.error?.kind === 'timeout' || outcome?.error?.kind === 'memory';

/** One pupil's program, loaded in a Python that nothing else uses meanwhile. */
export class Sandbox {
  /** What loading found. */
  program!: Program;
  /** Set for good once the program reaches for the code that runs it: trust no outcome then. */
  prying: Prying | undefined;
  private readonly pool = currentPool();
  private readonly closing = new AbortController();
  private channel: Channel | undefined;
  /** How much of the top level to skip: see python/_runtime/program.py. */
  private caution = 0;
  private isBusy = false;
  private queue: Promise<unknown> = Promise.resolve();
  private readonly abort = (): void => void this.close();

  private constructor(
    private readonly files: Readonly<Record<string, string>>,
    private readonly options: SandboxOptions,
    private readonly limits: Limits,
  ) {}

  /**
   * Loads source files, given by path. Rejects with the code `cannot-load` if the program ends
   * Python however little of it is run.
   */
  static async open(
    files: Readonly<Record<string, string>>,
    options: SandboxOptions,
  ): Promise<Sandbox> {
    checkOptions(files, options);
    const sandbox = new Sandbox(files, options, limitsOf(options.limits));
    options.signal?.addEventListener('abort', sandbox.abort);
    try {
      await sandbox.inTurn(() => sandbox.loaded());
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
    return this.inTurn(() => this.exchange(calls, !calls.some((call) => call.keepState)));
  }

  /**
   * Calls a function of the `trusted` modules, such as `checks.run.main`, with the loaded program
   * and an argument. The argument and the value travel as JSON.
   */
  run(name: string, argument: unknown = null, options: RunOptions = {}): Promise<RunOutcome> {
    return this.inTurn(async () => {
      const { steps, seconds } = limitsOf(options, this.limits);
      const { seed, keepState } = options;
      const request = JSON.stringify({ run: name, argument, steps, seed, keepState });
      const channel = await this.loaded();
      this.ask(channel, request);
      const outcomes = await this.read(channel, runOutcomeOf, seconds);
      return outcomes?.[0] ?? runOutcomeOf({ error: { kind: channel.ending } });
    });
  }

  /** The error that ends the whole program within its first questions, whatever is typed. */
  crashAtStart(): Promise<CallError | undefined> {
    return this.inTurn(async () => {
      const channel = await this.loaded();
      this.ask(channel, '{"start":true}');
      return (await this.read(channel, runOutcomeOf))?.[0].error;
    });
  }

  /** Lets another sandbox use this one's Python. The next call loads the program again. */
  suspend(): Promise<void> {
    return this.inTurn(() => this.release());
  }

  /** Ends the program, and resolves once nothing of it is left. */
  async close(): Promise<void> {
    this.options.signal?.removeEventListener('abort', this.abort);
    this.closing.abort(this.options.signal?.reason ?? new Error('The sandbox is closed.'));
    if (this.isBusy) void this.channel?.end();
    await (this.queue = this.queue.then(() => this.release()));
  }

  private inTurn<T>(work: () => Promise<T>): Promise<T> {
    const done = this.queue.then(() => {
      this.throwIfClosed();
      this.isBusy = true;
      return work().finally(() => (this.isBusy = false));
    });
    this.queue = done.catch(() => undefined);
    return done;
  }

  private async exchange(calls: readonly Call[], gathers: boolean): Promise<Outcome[]> {
    if (calls.length === 0) return [];
    const requests = calls.map(requestOf).join('\n');
    const channel = await this.loaded();
    channel.send({ kind: 'ask', megabytes: this.limits.megabytes, gathers }, [], requests);
    let outcomes: Outcome[] = [];
    while (outcomes.length < calls.length && !endsBatch(outcomes.at(-1))) {
      const done = outcomes.length;
      const more = await this.read(channel, (reply, rank) => outcomeOf(calls[done + rank], reply));
      // Gathered replies went down with Python, so which call ended it is yet to be found.
      if (!more && gathers && done > 0 && done < calls.length - 1) {
        return [...outcomes, ...(await this.exchange(calls.slice(done), false))];
      }
      if (!more) return [...outcomes, outcomeOf(calls[done], { error: { kind: channel.ending } })];
      outcomes = outcomes.concat(more);
    }
    return outcomes;
  }

  private async release(): Promise<void> {
    const { channel } = this;
    this.channel = undefined;
    if (channel) await this.pool.giveBack(channel, this.options.trusted ?? NOTHING_TRUSTED);
  }

  /** The Python that holds the program. One that has ended is replaced. */
  private async loaded(): Promise<Channel> {
    if (this.channel && !this.channel.ending) return this.channel;
    const { functions, choices, reserved, data = {}, trusted = NOTHING_TRUSTED } = this.options;
    const { steps, seconds } = this.limits;
    const [files, colours] = [Object.entries(this.files), Object.keys(NAMED_COLOURS)];
    for (; this.caution <= MAX_CAUTION; this.caution++) {
      const { caution } = this;
      const channel = (this.channel = await this.pool.take(trusted, this.closing.signal));
      this.throwIfClosed();
      channel.onPrying = (report) => (this.prying ??= pryingOf(report, Object.keys(this.files)));
      const request = JSON.stringify({
        files,
        functions,
        caution,
        choices,
        reserved,
        colours,
        steps,
      });
      this.ask(channel, request, Object.entries(data));
      const load = (reply: Reply): Program => programOf(reply, caution > 0);
      const program = (await this.read(channel, load, 2 * seconds))?.[0];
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

  private ask(channel: Channel, request: string, data?: Message['files']): void {
    channel.send({ kind: 'ask', megabytes: this.limits.megabytes }, data, request);
  }

  /** The next replies that come together. One that makes no sense ends Python like any crash. */
  private async read<T>(
    channel: Channel,
    parse: (reply: Reply, rank: number) => T,
    seconds = this.limits.seconds,
  ): Promise<T[] | undefined> {
    const bytes = await channel.next(seconds);
    this.throwIfClosed();
    try {
      const lines = decoder.decode(bytes).split('\n');
      return lines.map((line, rank) => parse(JSON.parse(line) as Reply, rank));
    } catch {
      await channel.end();
      return undefined;
    }
  }

  private throwIfClosed(): void {
    this.options.signal?.throwIfAborted();
    this.closing.signal.throwIfAborted();
  }
}
