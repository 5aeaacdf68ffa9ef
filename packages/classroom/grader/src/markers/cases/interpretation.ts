import type { Call } from '@nsi/sandbox';
import { dequal } from 'dequal';
import { Attempt } from './attempt';
import { reached } from '../../mark/borrowing';
import type { CallCache } from './call-cache';
import { conventionsOf, solutionsOf, variantsOf } from './choices';
import type { Context, Exercise, Task } from '../../exercise/exercise';

const MAX_HELPER_SETS = 300;
/** With so many versions of its helpers to try, the one that a function needs may have been missed. */
const MANY_GUESSES = 60;
const FINALISTS = 4;

/** How a task stands under one convention. */
export type Standing =
  | { readonly status: 'missing' | 'broken' }
  | { readonly status: 'passed'; readonly attempt: Attempt }
  | { readonly status: 'failed'; readonly attempts: readonly Attempt[]; readonly isGuess: boolean };

/** A copy, read under one convention. */
export class Interpretation {
  /** A call whose `setup` or `helpers` raised, before the pupil's function was reached. */
  unprepared: Call | undefined;
  private readonly standings = new Map<Task, Standing>();
  private readonly underway = new Set<Task>();
  /** The variants that tasks passed with, where they had a choice. */
  private readonly habits: unknown[] = [];

  constructor(
    private readonly cache: CallCache,
    private readonly exercise: Exercise,
    readonly context: Omit<Context, 'variant'>,
  ) {}

  async standingOf(task: Task): Promise<Standing> {
    const standing = this.standings.get(task) ?? (await this.tryTask(task));
    this.standings.set(task, standing);
    return standing;
  }

  /**
   * Of the ways in which a task failed, the one that the pupil meant: the variant of her other
   * functions, or else the statement's, unless another fails less than half as often.
   */
  async likeliest(attempts: readonly Attempt[]): Promise<Attempt> {
    const votes = ({ context }: Attempt): number =>
      this.habits.filter((variant) => dequal(variant, context.variant)).length;
    const [usual] = attempts.toSorted((a, b) => votes(b) - votes(a));
    const promising = attempts.toSorted((a, b) => a.unproven - b.unproven).slice(0, FINALISTS);
    const finalists = [...new Set([usual, ...promising])];
    for (const attempt of finalists) await attempt.complete();
    const distance = (attempt: Attempt): number =>
      attempt.unproven * (attempt.context.variant === usual.context.variant ? 1 : 2);
    return finalists.sort((a, b) => distance(a) - distance(b))[0];
  }

  /** How many tasks pass only with a right helper in place of the pupil's. */
  get helped(): number {
    return [...this.standings.values()].filter(
      (standing) => standing.status === 'passed' && standing.attempt.helpers,
    ).length;
  }

  private async tryTask(task: Task): Promise<Standing> {
    const found = this.cache.program.functions.get(task.id);
    if (!found || found.stub) return { status: 'missing' };
    if (found.syntaxError) return { status: 'broken' };
    this.underway.add(task);
    const helperSets = await this.helperSets(task);
    this.underway.delete(task);
    const variants = await this.contextsOf(task);
    const attempts: Attempt[] = [];
    const sets = [undefined, ...helperSets];
    for (const helpers of sets) {
      for (const context of variants) {
        const attempt = new Attempt(this.cache, task, context, helpers);
        if (await attempt.passes()) {
          if (variants.length > 1) this.habits.push(context.variant);
          return { status: 'passed', attempt };
        }
        attempts.push(attempt);
        if (attempt.unprepared) this.unprepared ??= attempt.unprepared;
        // A stand-in that her call breaks may not be what she meant by that name: keep hers.
        const names = helpers?.names.filter((name) => name !== attempt.brokenHelper) ?? [];
        const fewer = helpers && { ...helpers, names };
        const isNew = names.length > 0 && !sets.some((set) => dequal(set, fewer));
        if (isNew && sets.length < 2 * MAX_HELPER_SETS) sets.push(fewer);
      }
    }
    // Feedback is about the function's own fault, which only right helpers lay bare.
    const helped = attempts.filter(({ helpers, brokenHelper }) => helpers && !brokenHelper);
    const shown = helped.length > 0 ? helped : attempts.filter(({ helpers }) => !helpers);
    return { status: 'failed', attempts: shown, isGuess: helperSets.length >= MANY_GUESSES };
  }

  private async contextsOf(task: Task): Promise<Context[]> {
    const variants = await variantsOf(task, this.cache, this.context.convention);
    return variants.map((variant) => ({ ...this.context, variant }));
  }

  /** Right versions of the faulty helpers, in each of the variants that they might have meant. */
  private async helperSets(task: Task): Promise<Call['helpers'][]> {
    const names: string[] = [];
    let sets = [{ source: '', departures: 0, cost: 1 }];
    for (const helper of this.helpersOf(task)) {
      if (this.underway.has(helper) || (await this.standingOf(helper)).status === 'passed')
        continue;
      const versions = (await this.contextsOf(helper)).flatMap((context) =>
        solutionsOf(helper, context),
      );
      names.push(helper.id);
      // Every version of each helper is tried with the likeliest of the others, before any mix.
      sets = sets
        .flatMap(({ source, departures, cost }) =>
          [...new Set(versions)].map((version, rank) => ({
            source: `${source}\n${version}`,
            departures: departures + Math.sign(rank),
            cost: cost * (rank + 1),
          })),
        )
        .sort((a, b) => a.departures - b.departures || a.cost - b.cost)
        .slice(0, MAX_HELPER_SETS);
    }
    if (names.length === 0) return [];
    const shared = await this.solutionsUsedBy(sets[0].source, names);
    return sets.map(({ source }) => ({ names, source: shared + source }));
  }

  private helpersOf(task: Task): Task[] {
    const called = reached(task.id, (id) => this.cache.program.functions.get(id)?.calls ?? []);
    const { tasks } = this.exercise;
    return tasks.filter((other) => other !== task && called.includes(other.id) && other.solution);
  }

  /** A solution may call the solutions of other tasks. */
  private async solutionsUsedBy(source: string, present: readonly string[]): Promise<string> {
    const used = this.exercise.tasks.find(
      ({ id }) => !present.includes(id) && source.includes(`${id}(`),
    );
    if (!used) return '';
    const solution = `${solutionsOf(used, (await this.contextsOf(used))[0])[0]}\n`;
    return solution + (await this.solutionsUsedBy(source + solution, [...present, used.id]));
  }
}

export async function interpretationsOf(
  cache: CallCache,
  exercise: Exercise,
  { stage, seed }: Pick<Context, 'stage' | 'seed'>,
): Promise<Interpretation[]> {
  const { program } = cache;
  return (await conventionsOf(exercise, cache)).map(
    (convention) => new Interpretation(cache, exercise, { convention, stage, seed, program }),
  );
}

/**
 * The convention under which the fewest tasks fail. In a tie, the earlier tasks set the convention,
 * and `isClose` tells that another, which needs no more helpers replaced, would blame other tasks.
 */
export async function bestInterpretation(
  cache: CallCache,
  exercise: Exercise,
  { stage, seed }: Pick<Context, 'stage' | 'seed'>,
): Promise<{ interpretation: Interpretation; isClose: boolean }> {
  const due = exercise.tasks.filter((task) => (task.stage ?? 1) <= stage);
  const scores: { interpretation: Interpretation; failed: number[] }[] = [];
  let least = Infinity;
  for (const interpretation of await interpretationsOf(cache, exercise, { stage, seed })) {
    const isFailed = async (task: Task): Promise<boolean> =>
      (await interpretation.standingOf(task)).status === 'failed';
    // A convention that mends none of the best one's failures needs no more calls.
    let isHopeless = scores.length > 0;
    for (const index of scores.find(({ failed }) => failed.length === least)?.failed ?? []) {
      isHopeless &&= await isFailed(due[index]);
    }
    if (isHopeless) continue;
    const failed: number[] = [];
    for (const [index, task] of due.entries()) {
      if (await isFailed(task)) failed.push(index);
      if (failed.length > least) break;
    }
    scores.push({ interpretation, failed });
    least = Math.min(least, failed.length);
    if (least === 0) break;
  }
  const tied = scores.filter(({ failed }) => failed.length === least);
  const earlier = (a: number[], b: number[]): number =>
    a.map((index, rank) => b[rank] - index).find((gap) => gap !== 0) ?? 0;
  const [best, ...others] = tied.sort((a, b) => earlier(a.failed, b.failed));
  const isClose = others.some(
    ({ interpretation, failed }) =>
      earlier(failed, best.failed) !== 0 && interpretation.helped <= best.interpretation.helped,
  );
  return { interpretation: best.interpretation, isClose };
}
