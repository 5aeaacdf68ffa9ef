// Another Run, other names or another solution for a book that has copies and decisions.
import type { Book, KeptDecision } from './book/book';
import { clearResults } from './book/run';
import { adaptExercise } from './exercise/adapt';
import type { Exercise } from './exercise/exercise';
import { createBook, type BookOptions } from './open-book';

/** What is left out stays as it is. */
export type Revision = Pick<BookOptions, 'stage' | 'rename' | 'source'>;

/**
 * `original` is the exercise under its own names. The change that this gives keeps the pupils, the
 * copies and all that the teacher decided, and leaves every copy to grade.
 */
export async function reviseBook(
  book: Book,
  original: Exercise,
  wishes: Revision,
): Promise<(book: Book) => Book> {
  const source = wishes.source ?? book.exercise.source;
  const stages = original.tasks.map(({ stage = 1 }) => stage);
  const nearest = Math.max(Math.min(...stages), Math.min(book.run.stage, Math.max(...stages)));
  const ids = original.tasks.map(({ id }) => id);
  const pairs = Object.entries(wishes.rename ?? book.run.rename ?? {});
  const rename = Object.fromEntries(pairs.filter(([id, name]) => ids.includes(id) && id !== name));
  const adapted = adaptExercise(original, { rename });
  const { locale, seed } = book.run;
  const { exercise, run } = await createBook(adapted, {
    locale,
    seed,
    source,
    stage: wishes.stage ?? nearest,
    ...(Object.keys(rename).length > 0 && { rename }),
  });

  const before = taskNames(original, book);
  const renamed = <Named extends { name: string }>(one: Named): Named => ({
    ...one,
    name: adapted.tasks[before.indexOf(one.name)]?.id ?? one.name,
  });
  const follow = <Holder extends { decisions: readonly KeptDecision[] }>(one: Holder): Holder => ({
    ...one,
    decisions: one.decisions.map((kept) => (kept.kind === 'task' ? renamed(kept) : kept)),
  });
  // A book from the command may mark only some tasks: the others go on counting for nothing.
  const leftOut = exercise.tasks.filter(
    ({ name }) => book.run.tasks?.every((one) => renamed({ name: one }).name !== name) ?? false,
  );
  // Points that she has just changed in her solution are her last word.
  const isReweighted = ({ name }: { name: string }): boolean => {
    const [old, fresh] = [book.exercise.tasks.map(renamed), exercise.tasks].map(
      (tasks) => tasks.find((task) => task.name === name)?.points,
    );
    return old !== undefined && fresh !== undefined && old !== fresh;
  };
  return (now) =>
    clearResults({
      ...now,
      exercise,
      run,
      settings: {
        ...now.settings,
        weights: [
          ...now.settings.weights
            .map(renamed)
            .filter((weight) => !wishes.source || !isReweighted(weight)),
          ...leftOut.map(({ name }) => ({ name, points: 0 })),
        ],
      },
      pupils: now.pupils.map(follow),
      copies: now.copies.map(follow),
    });
}

/** What the book calls each of the exercise's tasks. A method keeps its class. */
export function taskNames({ tasks }: Exercise, { run }: Book): string[] {
  return tasks.map(({ id }) => {
    const name = run.rename && Object.hasOwn(run.rename, id) ? run.rename[id] : id;
    return name.includes('.') ? name : id.replace(/[^.]*$/, name);
  });
}
