import { GameError } from '@nsi/core';
import {
  adaptExercise,
  type Book,
  type BookOptions,
  type Exercise,
  type PythonRoles,
} from '@nsi/grader';
import { readText } from '../files';
import { isExerciseFile, loadExercise } from './load-exercise';
import { isPythonFile, loadPython } from './load-python';

interface ForBook {
  readonly exercise: Exercise;
  /** What the book keeps of it. */
  readonly kept: BookOptions;
}

/** The exercise that the command names, under the class's names for its functions. */
export async function namedExercise(
  name: string,
  rename: BookOptions['rename'],
  roles?: PythonRoles,
): Promise<ForBook> {
  const exercise = await loadExercise(name, roles);
  if (!isExerciseFile(name)) return renamed(exercise, { rename });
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
  if (edition === undefined && !isExerciseFile(id)) return loadExercise(id);
  throw new GameError('bad-book', {
    fr: 'L’exercice de ce carnet est un fichier JavaScript. Nommez-le : nsi grade FICHIER --book CARNET',
    en: 'This book’s exercise is a JavaScript file. Name it: nsi grade FILE --book BOOK',
  });
}

function renamed(exercise: Exercise, kept: BookOptions): ForBook {
  return { exercise: adaptExercise(exercise, { rename: kept.rename }), kept };
}
