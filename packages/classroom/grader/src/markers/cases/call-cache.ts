import { encodeCall, type Call, type Outcome, type Program, type Sandbox } from '@nsi/sandbox';
import type { Probe } from '../../exercise/exercise';

/** How much trouble a function may give before it is no longer called: one kill, or three bombs. */
const PATIENCE = 3;
const TROUBLE: Record<string, number | undefined> = { killed: 3, crashed: 1, memory: 1 };
/** A function that is tried on the off chance gets no more than six endless loops. */
const TROUBLE_IN_RETRY: typeof TROUBLE = { ...TROUBLE, timeout: 0.5 };

/** A loaded copy. Calls are independent of each other, so each is made only once. */
export class CallCache implements Probe {
  readonly program: Program;
  /** The functions that the wall clock or a crash stopped. */
  readonly stopped = new Set<string>();
  private readonly known = new Map<string, Outcome>();
  private readonly troubles = new Map<string, { level: number; outcome: Outcome }>();

  constructor(
    readonly sandbox: Sandbox,
    private readonly isRetry = false,
  ) {
    this.program = sandbox.program;
  }

  async callAll(given: readonly Call[]): Promise<Outcome[]> {
    // An exercise may change its call and make it again.
    const calls = given.map((call) => ({ ...call }));
    const outcomes: Outcome[] = [];
    while (outcomes.length < calls.length) {
      outcomes.push(...(await this.callSome(calls.slice(outcomes.length))));
    }
    return outcomes;
  }

  /** The outcomes of the first calls, up to one that meets a limit. The calls must never change. */
  async callSome(calls: readonly Call[]): Promise<Outcome[]> {
    const fresh = calls.filter((call) => !this.recall(call));
    (await this.sandbox.callAll(fresh)).forEach((outcome, index) => {
      this.known.set(encodeCall(fresh[index]), outcome);
      this.noteTrouble(fresh[index], outcome);
    });
    const outcomes: Outcome[] = [];
    for (const call of calls) {
      const outcome = this.recall(call);
      if (outcome) outcomes.push(outcome);
      if (!outcome || metLimit(outcome)) break;
    }
    return outcomes;
  }

  private recall(call: Call): Outcome | undefined {
    const known = this.known.get(encodeCall(call));
    if (known || this.troubles.size === 0) return known;
    const trouble = this.troubles.get(cast(call));
    const isGivenUp = trouble && trouble.level >= PATIENCE;
    return isGivenUp ? { ...trouble.outcome, args: call.args ?? [] } : undefined;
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
