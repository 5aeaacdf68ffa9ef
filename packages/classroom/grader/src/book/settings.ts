import { mismatch } from '@nsi/core';
import { BOOK_LIMITS, ROUNDINGS, type Book, type Weight } from './book';
import {
  badBook,
  checkCount,
  checkName,
  checkNumber,
  CRITERION,
  findNamed,
  named,
  TASK,
} from './refusals';

/** What to change in a book's settings. What is left out stays. */
export interface SettingsChange {
  /** By task. Null gives it back the exercise's weight. */
  readonly weights?: Readonly<Record<string, number | null>>;
  /** By name. Null removes one; its scores come back with it. */
  readonly criteria?: Readonly<Record<string, number | null>>;
  readonly outOf?: number;
  readonly round?: number;
  readonly partial?: number;
}

/** Changes how the marks are worked out. Throws `bad-options`. */
export function changeSettings(book: Book, change: SettingsChange): Book {
  const { outOf, round, partial } = book.settings;
  let { weights, criteria } = book.settings;
  for (const [given, points] of Object.entries(change.weights ?? {})) {
    const { name } = named(book.exercise.tasks, currentName(book, given), TASK);
    weights = withWeight(weights, name, points, 0);
  }
  for (const [given, points] of Object.entries(change.criteria ?? {})) {
    const found = points === null ? named(criteria, given, CRITERION) : findNamed(criteria, given);
    criteria = withWeight(criteria, found?.name ?? newCriterion(book, given), points, 0.01);
  }
  checkCount(criteria.length, BOOK_LIMITS.criteria, 'critères', 'criteria');
  const settings = {
    ...book.settings,
    weights,
    criteria,
    outOf: checkNumber('--out-of', change.outOf ?? outOf, 1, BOOK_LIMITS.points),
    round: checkRounding(change.round ?? round),
    partial: checkNumber('--partial', change.partial ?? partial, 0, 100),
  };
  if (weightsIn({ ...book, settings }).some(({ points }) => points > 0)) {
    return { ...book, settings };
  }
  throw badBook('une fonction au moins doit compter', 'at least one function must count');
}

/** The tasks, with what each is worth in this book. */
export function weightsIn({ exercise, settings }: Book): Weight[] {
  return exercise.tasks.map(
    (task) => settings.weights.find(({ name }) => name === task.name) ?? task,
  );
}

/** A task that was renamed still answers to its old name. */
function currentName({ exercise, run }: Book, name: string): string {
  const renamed = new Map(Object.entries(run.rename ?? {})).get(name);
  return renamed === undefined || findNamed(exercise.tasks, name) ? name : renamed;
}

function withWeight(
  weights: readonly Weight[],
  name: string,
  points: number | null,
  least: number,
): Weight[] {
  if (points === null) return weights.filter((weight) => weight.name !== name);
  const weight = { name, points: checkNumber(name, points, least, BOOK_LIMITS.points) };
  const at = weights.findIndex((other) => other.name === name);
  return at === -1 ? [...weights, weight] : weights.with(at, weight);
}

function newCriterion(book: Book, given: string): string {
  const name = checkName(given);
  if (!findNamed(book.exercise.tasks, name)) return name;
  const expected = {
    fr: 'un autre nom que celui d’une fonction',
    en: 'a name that no function has',
  };
  throw mismatch('bad-options', CRITERION, expected, name);
}

function checkRounding(round: number): number {
  if (ROUNDINGS.includes(round)) return round;
  const expected = { fr: '0,25, 0,5, 1 ou 0,01', en: '0.25, 0.5, 1 or 0.01' };
  throw mismatch('bad-options', { fr: '--round', en: '--round' }, expected, round);
}
