import { Random } from '@nsi/rng';
import type { Call, Outcome } from '@nsi/sandbox';
import { metLimit, type CallCache } from './call-cache';
import type { Case, Trial } from '../../exercise/case';
import type { Context, Task } from '../../exercise/exercise';
import { judge, type Judged } from './judge';
import { paperOf } from './drawn-cases';

/** Enough to drop a wrong convention. The rest go at once: a trip to Python costs twenty calls. */
const FIRST_BATCH = 4;
const MAX_LIMITS_MET = 3;
const CALLS_IN_A_ROW = 40;

/** One task's cases, under one convention, one variant and one set of right helpers. */
export class Attempt {
  readonly judged: Judged[] = [];
  /** Set if it fails only after these other calls. */
  history: readonly Case[] | undefined;
  readonly cases: readonly Case[];
  private readonly calls: readonly Call[];
  private readonly trials: Trial[] = [];

  constructor(
    private readonly cache: CallCache,
    readonly task: Task,
    readonly context: Context,
    readonly helpers?: Call['helpers'],
  ) {
    ({ cases: this.cases, calls: this.calls } = paperOf(task, context));
  }

  get failures(): Judged[] {
    return this.judged.filter(({ verdict }) => !verdict.passed);
  }

  /** The stand-in that raised on the arguments that the function gave it, if any. */
  get brokenHelper(): string | undefined {
    return this.failures.map(({ trial }) => trial.error?.helper).find(Boolean);
  }

  get unprepared(): Call | undefined {
    const index = this.trials.findIndex(({ error }) => error?.origin);
    return index === -1 ? undefined : this.callOf(index);
  }

  /** How many cases have failed, or have not been run. */
  get unproven(): number {
    return this.cases.length - this.trials.length + this.failures.length;
  }

  /** Stops soon after the first failure. */
  async passes(): Promise<boolean> {
    await this.runUntil(() => this.failures.length > 0);
    if (this.failures.length > 0) return false;
    if (this.trials.some((trial) => trial.changedState)) await this.runInARow();
    return this.failures.length === 0;
  }

  /** Runs the remaining cases, to find the smallest failure and the mistake. */
  async complete(): Promise<void> {
    await this.runUntil(() => this.trials.filter(metLimit).length >= MAX_LIMITS_MET);
  }

  callOf(index: number): Call {
    const call = this.calls[index];
    return this.helpers ? { ...call, helpers: this.helpers } : call;
  }

  private async runUntil(isEnough: () => boolean): Promise<void> {
    while (this.trials.length < this.cases.length && !isEnough()) {
      const start = this.trials.length;
      const batch = this.calls.slice(start, start < FIRST_BATCH ? start + FIRST_BATCH : undefined);
      const calls = batch.map((_, offset) => this.callOf(start + offset));
      for (const outcome of await this.cache.callSome(calls)) {
        const trial = this.trialOf(this.trials.length, outcome);
        this.judged.push(judge(this.task, trial, this.context, this.trials));
        this.trials.push(trial);
      }
    }
  }

  private trialOf(index: number, outcome: Outcome): Trial {
    const given = this.cases[index];
    // Twice as quick as spreading them, for thousands of trials a copy.
    return Object.assign({}, given, outcome, { args: given.args, argsAfter: outcome.args });
  }

  /** The function leaves something behind, so it is tried again without a fresh start each time. */
  private async runInARow(): Promise<void> {
    const random = new Random(0);
    const all = [...this.cases.keys()];
    const length = Math.min(CALLS_IN_A_ROW, all.length);
    const order = [...random.sample(all, length), ...random.sample(all, Math.min(length, 2))];
    let failure = await this.firstFailure(order);
    if (!failure) return;
    let history = order.slice(0, failure.at);
    for (const earlier of history.toReversed()) {
      const shorter = await this.firstFailure([earlier, order[history.length]]);
      if (shorter?.at !== 1) continue;
      [failure, history] = [shorter, [earlier]];
      break;
    }
    this.history = history.map((index) => this.cases[index]);
    this.judged.push(failure.judged);
  }

  private async firstFailure(order: number[]): Promise<{ at: number; judged: Judged } | undefined> {
    const calls = order.map((index, at) => ({ ...this.callOf(index), keepState: at > 0 }));
    const earlier: Trial[] = [];
    for (const [at, outcome] of (await this.cache.sandbox.callAll(calls)).entries()) {
      const judged = judge(this.task, this.trialOf(order[at], outcome), this.context, earlier);
      if (!judged.verdict.passed) return { at, judged };
      earlier.push(judged.trial);
    }
    return undefined;
  }
}
