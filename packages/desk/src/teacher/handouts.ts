import { adaptExercise, handoutFiles, type Book, type Exercise } from '@nsi/grader';
import { exerciseOf } from './state/exercise';

/** The exercise as the class gets it: with the book's names and points. */
async function asHandedOut(book: Book): Promise<Exercise> {
  const exercise = await exerciseOf(book);
  const weights = book.settings.weights.filter(
    ({ name, points }) => points > 0 && exercise.tasks.some(({ id }) => id === name),
  );
  const points = Object.fromEntries(weights.map((weight) => [weight.name, weight.points]));
  return adaptExercise(exercise, { points });
}

/** The files to give pupils. The book's seed is private, and stays out of them. */
export async function handoutsOf(book: Book): Promise<Map<string, string>> {
  const { locale, stage } = book.run;
  return handoutFiles(await asHandedOut(book), { locale, stage });
}

export async function statementOf(book: Book): Promise<string> {
  const { locale, stage } = book.run;
  const [page] = (await handoutFiles(await asHandedOut(book), { locale, stage })).values();
  return page;
}
