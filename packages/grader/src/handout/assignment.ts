// What every handout says of an exercise: the tasks that are due, as the statement has them.
import type { Locale } from '@nsi/core';
import { casesOf } from '../marking/attempt';
import { sizeOf, type Case } from '../exercise/case';

import { BLANK, conventionsOf, solutionsOf, variantsOf } from '../marking/choices';
import type { Context, Exercise, Task } from '../exercise/exercise';
import { checkOptions, stageOf, tasksOf, weightsOf } from '../marking/grade';
import { validate } from '../exercise/validate';
import { say } from '../wording';
import { printable } from '../write/plain-text';

/** What pupils are given. */
export interface HandoutOptions {
  readonly locale?: Locale;
  /** Only what is due by this Run: the last by default. */
  readonly stage?: number;
  /** Chooses the public cases: `'public'` by default, where the marking takes 0. */
  readonly seed?: number | string;
}

export interface Part {
  readonly task: Task;
  readonly context: Context;
  readonly parameters: readonly string[];
  readonly signature: string;
  /** Out of 20. */
  readonly points: number;
  readonly statement: string;
  /** The smallest first. */
  readonly cases: readonly Case[];
}

export interface Assignment extends Required<HandoutOptions> {
  readonly exercise: Exercise;
  readonly title: string;
  readonly statement: string;
  /** The exercise's id, as the name of a Python module. */
  readonly stem: string;
  /** In the order of the Runs. */
  readonly parts: readonly Part[];
  /** Whole right programs: the exercise's own, else one made of its tasks' solutions. */
  readonly solutions: readonly string[];
}

export async function assignmentOf(
  exercise: Exercise,
  options: HandoutOptions,
): Promise<Assignment> {
  validate(exercise);
  const { locale = 'fr', seed = 'public' } = options;
  checkOptions(locale, seed, 1);
  const stage = stageOf(exercise, options.stage);
  const [convention] = await conventionsOf(exercise, BLANK);
  const contexts = new Map<Task, Context>();
  for (const task of exercise.tasks) {
    const [variant] = await variantsOf(task, BLANK, convention);
    contexts.set(task, { convention, variant, stage, seed, program: BLANK.program });
  }
  const assembled = [...contexts].map(([task, context]) => solutionsOf(task, context)[0]);
  const solutions = exercise.solutions?.length
    ? exercise.solutions
    : [assembled.join('\n\n')].filter((source) => source.trim() !== '');

  const weights = weightsOf(tasksOf(exercise, stage, undefined));
  const parts = [...contexts].flatMap(([task, context]): Part[] => {
    const points = weights.get(task);
    if (points === undefined) return [];
    const cases = smallestFirst(casesOf(task, context));
    const parameters = task.parameters ?? guessParameters(task.id, cases, solutions.at(0) ?? '');
    const signature = `${task.id}(${parameters.join(', ')})`;
    const statement = printable(say(task.statement ?? '', locale));
    return [{ task, context, parameters, signature, points, statement, cases }];
  });
  return {
    exercise,
    locale,
    seed,
    stage,
    title: printable(say(exercise.title ?? exercise.id, locale)),
    statement: printable(say(exercise.statement ?? '', locale)),
    stem: exercise.id.slice(0, 60).replace(/[^\p{L}\d]+/gu, '_'),
    parts: parts.toSorted((a, b) => (a.task.stage ?? 1) - (b.task.stage ?? 1)),
    solutions,
  };
}

export function smallestFirst<C extends Case>(cases: readonly C[]): C[] {
  return cases.toSorted((a, b) => sizeOf(a) - sizeOf(b));
}

/** The solution's own names, else one for each argument. */
function guessParameters(id: string, cases: readonly Case[], solution: string): string[] {
  const count = Math.max(...cases.map(({ args }) => args.length));
  const header = new RegExp(`^def ${id}\\(([^)]*)\\)`, 'mu').exec(solution)?.[1] ?? '';
  const names = header.replace(/\[.*?\]+/g, '').match(/(?<=(?:^|,)\s*)[\p{L}_][\p{L}\d_]*/gu) ?? [];
  return Array.from({ length: count }, (_, index) => names.at(index) ?? `argument${index + 1}`);
}

/** Whether its programs draw with the turtle. */
export function draws({ solutions }: Assignment): boolean {
  return solutions.some((source) => /^\s*(from|import) turtle\b/m.test(source));
}
