import { GameError } from '@nsi/core';
import type { Book, BookOptions, Exercise } from '@nsi/grader';
import { readText } from '../files';
import { isExerciseFile, loadExercise } from './load-exercise';

interface ForBook {
  readonly exercise: Exercise;
  /** What the book keeps of it. */
  readonly kept: BookOptions;
}

/** The exercise that the command names. */
export async function namedExercise(name: string): Promise<ForBook> {
  const exercise = await loadExercise(name);
  return { exercise, kept: isExerciseFile(name) ? { text: await readText(name) } : {} };
}

/** The exercise that a book names or holds. A book never says which file to run. */
export async function keptExercise({ exercise }: Book): Promise<ForBook> {
  if (exercise.edition === undefined && !isExerciseFile(exercise.id))
    return namedExercise(exercise.id);
  throw new GameError('bad-book', {
    fr: 'L’exercice de ce carnet est un fichier JavaScript. Nommez-le : nsi grade FICHIER --book CARNET',
    en: 'This book’s exercise is a JavaScript file. Name it: nsi grade FILE --book BOOK',
  });
}
