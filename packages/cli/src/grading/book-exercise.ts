import { GameError } from '@nsi/core';
import {
  adaptExercise,
  type Book,
  type BookOptions,
  type Exercise,
  type PythonRoles,
  type PythonSource,
} from '@nsi/grader';
import { isFileName } from '../choose';
import { quoted, readText } from '../files';
import { loadExercise } from './load-exercise';
import { isPythonFile, loadPython } from './load-python';

interface ForBook {
  readonly exercise: Exercise;
  /** What the book keeps of it. */
  readonly kept: BookOptions;
}

/** The exercise that the command names, under the class's names for its functions. */
export async function namedExercise(
  name: string,
  flags: PythonRoles & Pick<BookOptions, 'rename'>,
  book: Book | undefined,
): Promise<ForBook> {
  const rename = flags.rename ?? book?.run.rename;
  const { id, source } = book?.exercise ?? {};
  const hasRoles = (flags.subject ?? flags.tests ?? flags.examples) !== undefined;
  if (source && name === id && !hasRoles) {
    return renamed(await loadPython(source), { rename, source });
  }
  const exercise = await loadExercise(name, flags);
  if (source && exercise.python && exercise.id === id) refuseForgotten(source, exercise);
  if (!isFileName(name)) return renamed(exercise, { rename });
  if (isPythonFile(name)) return renamed(exercise, { rename, source: exercise.python?.source });
  return renamed(exercise, { rename, text: await readText(name) });
}

/** The exercise that a book holds, or names in the catalogue. A book never says which file to run. */
export async function keptExercise(book: Book): Promise<ForBook> {
  const { exercise, run } = book;
  return renamed(await originalOf(book), { rename: run.rename, source: exercise.source });
}

export async function originalOf({ exercise }: Book): Promise<Exercise> {
  const { id, source, edition } = exercise;
  if (source) return loadPython(source);
  if (edition === undefined && !isFileName(id)) return loadExercise(id);
  throw new GameError('bad-book', {
    fr: 'L’exercice de ce carnet est un fichier JavaScript. Nommez-le : nsi grade FICHIER --book CARNET',
    en: 'This book’s exercise is a JavaScript file. Name it: nsi grade FILE --book BOOK',
  });
}

/** Without its subject or its tests, the whole class would be marked on other tasks. */
function refuseForgotten({ subject, tests = [] }: PythonSource, { id, python }: Exercise): void {
  const flags = [
    ...(subject && !python?.source.subject ? [`--subject ${quoted(subject)}`] : []),
    ...(python?.source.tests ? [] : tests.map((path) => `--tests ${quoted(path)}`)),
  ].join(' ');
  if (!flags) return;
  throw new GameError('bad-options', {
    fr: `Ce carnet a été corrigé avec ${flags}. Redonnez ces fichiers, ou prenez l’exercice qu’il contient : nsi grade ${id} COPIES --book CARNET`,
    en: `This book was marked with ${flags}. Give these files again, or use the exercise that it holds: nsi grade ${id} COPIES --book BOOK`,
  });
}

function renamed(exercise: Exercise, kept: BookOptions): ForBook {
  return { exercise: adaptExercise(exercise, { rename: kept.rename }), kept };
}
