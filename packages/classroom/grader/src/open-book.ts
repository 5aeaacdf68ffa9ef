// A book for an exercise and a Run, with the starter that pupils were given.
import { bytesToHex, randomBytes } from '@noble/hashes/utils';
import type { Locale } from '@nsi/core';
import type { Exercise, PythonSource } from './exercise/exercise';
import { assignmentOf } from './write/handout/assignment';
import { starterOf } from './write/handout/starter';
import { checkOptions, stageOf, tasksOf } from './mark/options';
import { say } from './wording';
import type { Book, BookExercise, BookRun } from './book/book';
import { digestOf } from './book/digest';
import { badBook } from './book/refusals';
import { clearResults } from './book/run';

/** What a book is made for. A book that exists refuses another seed, stage, tasks or names. */
export interface BookOptions {
  readonly locale?: Locale;
  /** A private one is drawn by default. */
  readonly seed?: number | string;
  readonly stage?: number;
  readonly tasks?: readonly string[];
  /** What was renamed in the exercise, to be renamed again when it is loaded anew. */
  readonly rename?: Readonly<Record<string, string>>;
  /** The source of a teacher's Python exercise, for the book to keep. */
  readonly source?: PythonSource;
  /** The text of an exercise that the book cannot keep, to tell when it has changed. */
  readonly text?: string;
  /** What the pupils were given. By default the exercise's starter, which is slow to write. */
  readonly starter?: string;
}

/** An empty book for an exercise. */
export async function createBook(exercise: Exercise, options: BookOptions = {}): Promise<Book> {
  const { locale = 'fr', seed = privateSeed(), tasks, rename } = options;
  checkOptions(locale, seed, 1);
  const stage = stageOf(exercise, options.stage);
  const run = { locale, seed, stage, ...(tasks && { tasks }), ...(rename && { rename }) };
  return {
    kind: 'nsi-book',
    format: 2,
    exercise: await describe(exercise, run, options),
    run,
    settings: { weights: [], criteria: [], outOf: 20, round: 0.01, partial: 0 },
    pupils: [],
    copies: [],
  };
}

/** Starts with a letter, so that `--seed` never reads it as a number. */
function privateSeed(): string {
  return `s${bytesToHex(randomBytes(10))}`;
}

/**
 * Makes a book ready to be graded again. If the exercise has been edited, every copy is left to
 * grade, so that one rule marks them all. Rejects with `bad-book` for another exercise or Run.
 */
export async function resumeBook(
  book: Book,
  exercise: Exercise,
  options: BookOptions = {},
): Promise<Book> {
  const { id, tasks } = book.exercise;
  if (exercise.id !== id) {
    throw badBook(
      `il est celui de l’exercice « ${id} », et non de « ${exercise.id} »`,
      `it is for the exercise "${id}", not "${exercise.id}"`,
      { exercise: id },
    );
  }
  checkSameRun(book.run, options);
  // Teachers give one name to all their corrigés.
  const kept = tasks.filter(({ name }) => exercise.tasks.some((task) => task.id === name));
  if (2 * kept.length <= tasks.length) {
    const names = tasks.map(({ name }) => name).join(', ');
    throw badBook(
      `il est celui d’un autre exercice, dont les fonctions sont ${names}`,
      `it is for another exercise, whose functions are ${names}`,
      { tasks: tasks.map(({ name }) => name) },
    );
  }
  const described = await describe(exercise, book.run, options);
  // A field that only another release knows is no edit.
  const now = { ...book.exercise, source: undefined, edition: undefined, ...described };
  if (digestOf(now) === digestOf(book.exercise)) return book;
  return { ...clearResults(book), exercise: described };
}

function checkSameRun(run: BookRun, options: BookOptions): void {
  const show = (value: BookRun[keyof BookRun]): string => {
    if (typeof value !== 'object') return String(value ?? '');
    const pairs = Object.entries(value).map(([old, name]) => `${old}=${name}`);
    return [...new Set(Array.isArray(value) ? value : pairs)].sort().join(',');
  };
  for (const key of ['stage', 'seed', 'tasks', 'rename'] as const) {
    if (options[key] === undefined || show(options[key]) === show(run[key])) continue;
    const [was, flag] = [show(run[key]), `--${key}`];
    throw badBook(
      `il a été ouvert ${was ? `avec ${flag} ${was}` : `sans ${flag}`}. Pour ${flag} ${show(options[key])}, ouvrez-en un autre`,
      `it was made ${was ? `with ${flag} ${was}` : `without ${flag}`}. For ${flag} ${show(options[key])}, make another`,
      { option: key },
    );
  }
}

async function describe(
  exercise: Exercise,
  { locale, stage, tasks }: BookRun,
  { source, text, starter }: BookOptions,
): Promise<BookExercise> {
  const due = tasksOf(exercise, stage, tasks);
  return {
    id: exercise.id,
    title: say(exercise.title ?? exercise.id, locale),
    notJudged: (exercise.notJudged ?? []).map((wording) => say(wording, locale)),
    tasks: due.map(({ id, points }) => ({ name: id, points })),
    starter: starter ?? starterOf(await assignmentOf(exercise, { locale })),
    ...(source !== undefined && { source }),
    ...(text !== undefined && { edition: digestOf(text) }),
  };
}
