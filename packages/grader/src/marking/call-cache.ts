import { repr, type Call, type Outcome, type Program, type Sandbox } from '@nsi/sandbox';
import type { Probe } from '../exercise/exercise';

/** How much trouble a function may give before it is no longer called: one kill, or three bombs. */
const PATIENCE = 3;
const TROUBLE: Record<string, number | undefined> = { killed: 3, crashed: 1, memory: 1 };
/** A function that is tried on the off chance gets no more than six endless loops. */
const TROUBLE_IN_RETRY: typeof TROUBLE = { ...TROUBLE, timeout: 0.5 };

/** The same arguments come back for each copy of a class. */
const texts = new WeakMap<object, string>();

/** A loaded copy. Calls are independent of each other, so each is made only once. */
export class CallCache implements Probe {
  readonly program: Program;
  /** The functions that the wall clock or a crash stopped. */
  readonly stopped = new Set<string>();
  private readonly known = new Map<string, Outcome>();
  private readonly numbers = new Map<string, number>();
  private readonly troubles = new Map<string, { level: number; outcome: Outcome }>();

  constructor(
    readonly sandbox: Sandbox,
    private readonly isRetry = false,
  ) {
    this.program = sandbox.program;
  }

  async callAll(calls: readonly Call[]): Promise<Outcome[]> {
    const outcomes: Outcome[] = [];
    while (outcomes.length < calls.length) {
      outcomes.push(...(await this.callSome(calls.slice(outcomes.length))));
    }
    return outcomes;
  }

  /** The outcomes of the first calls, up to one that meets a limit. */
  async callSome(calls: readonly Call[]): Promise<Outcome[]> {
    const keys = calls.map((call) => this.keyOf(call));
    const recall = (index: number): Outcome | undefined => {
      const trouble = this.troubles.size > 0 && this.troubles.get(cast(calls[index]));
      const givenUp = trouble && trouble.level >= PATIENCE;
      const outcome = givenUp ? { ...trouble.outcome, args: calls[index].args ?? [] } : undefined;
      return this.known.get(keys[index]) ?? outcome;
    };
    const fresh = [...calls.keys()].filter((index) => !recall(index));
    const made = await this.sandbox.callAll(fresh.map((index) => calls[index]));
    for (const [rank, outcome] of made.entries()) {
      this.known.set(keys[fresh[rank]], outcome);
      this.noteTrouble(calls[fresh[rank]], outcome);
    }
    const outcomes: Outcome[] = [];
    for (const index of calls.keys()) {
      const outcome = recall(index);
      if (outcome) outcomes.push(outcome);
      if (!outcome || metLimit(outcome)) break;
    }
    return outcomes;
  }

  private keyOf(call: Call): string {
    const { name, source, setup, inspect, seed, keepState, steps } = call;
    const [args, helpers] = [this.numberOf(call.args), this.numberOf(call.helpers)];
    return JSON.stringify([name, args, source, setup, helpers, inspect, seed, keepState, steps]);
  }

  /** Equal values get the same number, which keeps the keys short. */
  private numberOf(value: Call['args' | 'helpers']): number | undefined {
    if (!value) return undefined;
    let text = texts.get(value);
    if (text === undefined) texts.set(value, (text = repr(value)));
    if (!this.numbers.has(text)) this.numbers.set(text, this.numbers.size);
    return this.numbers.get(text);
  }

  private noteTrouble(call: Call, outcome: Outcome): void {
    const kind = outcome.error?.kind ?? '';
    const level = (this.isRetry ? TROUBLE_IN_RETRY : TROUBLE)[kind];
    if (level === undefined) return;
    if (kind === 'killed' || kind === 'crashed') this.stopped.add(call.name);
    const before = this.troubles.get(cast(call))?.level ?? 0;
    this.troubles.set(cast(call), { level: before + level, outcome });
  }
}

/** Whose code a call runs: the function, with or without its helpers. */
const cast = (call: Call): string => [call.name, ...(call.helpers?.names ?? [])].join();

export function metLimit({ error }: Pick<Outcome, 'error'>): boolean {
  return error !== undefined && error.kind !== 'exception' && error.kind !== 'syntax';
}
