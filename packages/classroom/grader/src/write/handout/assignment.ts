// What every handout says of an exercise: the tasks that are due, as the statement has them.
import type { Locale } from '@nsi/core';
import { casesOf } from '../../markers/cases/drawn-cases';
import { sizeOf, type Case } from '../../exercise/case';
import { plainContexts, solutionsOf } from '../../markers/cases/choices';
import { isFunction, type Exercise, type Task } from '../../exercise/exercise';
import { checkOptions, stageOf, tasksOf } from '../../mark/options';
import { OUT_OF } from '../../mark/points';
import { validate } from '../../exercise/validate';
import { definitionsIn, importsIn } from '../../python/syntax';
import { say } from '../../wording';
import { oneLine, printable } from '../../plain-text';
import { exampleOf } from './examples';
import type { Part } from './part';

/** What pupils are given. */
export interface HandoutOptions {
  readonly locale?: Locale;
  /** Only what is due by this Run: the last by default. */
  readonly stage?: number;
  /** Chooses the public cases: `'public'` by default, where the marking takes 0. */
  readonly seed?: number | string;
  /** What the mark is out of: 20 by default. */
  readonly outOf?: number;
  /** What she marks herself, beside the tasks. */
  readonly criteria?: readonly { readonly name: string; readonly points: number }[];
  /** The tasks that are asked for, but earn nothing. */
  readonly uncounted?: readonly string[];
}

export interface Assignment extends Required<Omit<HandoutOptions, 'uncounted'>> {
  readonly exercise: Exercise;
  readonly title: string;
  readonly statement: string;
  /** The exercise's id, as the name of a Python module. */
  readonly stem: string;
  /** `outOf`, unless scaling to it would give points such as 8.57. */
  readonly total: number;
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
  const { locale = 'fr', seed = 'public', outOf = OUT_OF, criteria = [], uncounted = [] } = options;
  checkOptions(locale, seed, 1);
  const stage = stageOf(exercise, options.stage);
  const contexts = await plainContexts(exercise, stage, seed);
  const assembled = [...contexts].map(([task, context]) => solutionsOf(task, context)[0]);
  const solutions = exercise.solutions?.length
    ? exercise.solutions
    : [assembled.join('\n\n')].filter((source) => source.trim() !== '');

  const due = tasksOf(exercise, stage, undefined);
  exercise.marker?.vet?.(due);
  const worth = (task: Task): number => (uncounted.includes(task.id) ? 0 : task.points);
  const all = [...due.map(worth), ...criteria.map(({ points }) => points)];
  const scaled = scaleOf(all, outOf);
  const parts = [...contexts].flatMap(([task, context]): Part[] => {
    if (!due.includes(task)) return [];
    const points = scaled(worth(task));
    const cases = smallestFirst(casesOf(task, context));
    const parameters = task.parameters ?? guessParameters(task.id, cases, solutions.at(0) ?? '');
    const call = isFunction(task) ? `${task.id}(${parameters.join(', ')})` : task.id;
    const signature = oneLine(task.signature ?? call);
    const statement = printable(say(task.statement ?? '', locale));
    const byDefault = statement.includes(`${task.id}(`) ? '' : exampleOf(task, cases);
    const example = printable(say(task.example ?? byDefault, locale)).trim();
    return [{ task, cases, parameters, signature, points, statement, example }];
  });
  return {
    exercise,
    locale,
    seed,
    stage,
    title: printable(say(exercise.title ?? exercise.id, locale)),
    statement: printable(say(exercise.statement ?? '', locale)),
    stem: (exercise.stem ?? exercise.id).slice(0, 60).replace(/[^\p{L}\d]+/gu, '_'),
    outOf,
    criteria: criteria.map(({ name, points }) => ({ name, points: scaled(points) })),
    total: all.reduce((sum, points) => sum + scaled(points), 0),
    parts: parts.toSorted((a, b) => (a.task.stage ?? 1) - (b.task.stage ?? 1)),
    solutions,
  };
}

/** Points out of `outOf` if they are all round, and else as the teacher wrote them. */
function scaleOf(all: readonly number[], outOf: number): (points: number) => number {
  const total = all.reduce((sum, points) => sum + points, 0);
  const scaled = (points: number): number => Math.round((1e6 * outOf * points) / total) / 1e6;
  return all.every((points) => Number.isInteger(4 * scaled(points))) ? scaled : (points) => points;
}

function smallestFirst<C extends Case>(cases: readonly C[]): C[] {
  return cases.toSorted((a, b) => sizeOf(a) - sizeOf(b));
}

/** The solution's own names, else one for each argument. */
function guessParameters(id: string, cases: readonly Case[], solution: string): string[] {
  const count = Math.max(0, ...cases.map(({ args }) => args.length));
  const names = definitionsIn(solution).find(({ name }) => name === id)?.parameters ?? [];
  return Array.from({ length: count }, (_, index) => names.at(index) ?? `argument${index + 1}`);
}

/** Whether its programs draw with the turtle. */
export function draws({ exercise, solutions }: Assignment): boolean {
  return [exercise.given ?? '', ...solutions].flatMap(importsIn).includes('turtle');
}
