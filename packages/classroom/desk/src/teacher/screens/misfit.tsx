import { betterFit } from '@nsi/exercises';
import { clearResults, createBook, type Book, type Exercise } from '@nsi/grader';
import type { VNode } from 'preact';
import { Button } from '../../ui/button';
import { say, t } from '../../ui/language';
import { useResult } from '../parts/fields';
import { binder, openNew } from '../state/binder';
import { exerciseOf } from '../state/exercise';
import { scheme, waiting } from '../state/grading';
import { attempt } from '../state/messages';

/** The same pupils and copies, in a new class. Her decisions stay with this one. */
async function regradeAs(exercise: Exercise, { run, pupils, copies }: Book): Promise<void> {
  const book = clearResults({
    ...(await createBook(exercise, { locale: run.locale })),
    pupils: pupils.map((pupil) => ({ ...pupil, decisions: [] })),
    copies: copies.map((entry) => ({ ...entry, decisions: [] })),
  });
  await openNew({ name: book.exercise.title, book, worksheet: binder.value?.worksheet }, 'class');
}

/** Names the exercise that the class seems to have done, if it is another. */
export function Misfit({ book }: { readonly book: Book }): VNode | null {
  const copies = book.copies.map(({ copy }) => copy);
  const { value: other } = useResult(
    async () => (waiting.value > 0 ? undefined : betterFit(await exerciseOf(book), copies)),
    [scheme.value, copies.length, waiting.value > 0],
  );
  if (!other) return null;
  const title = say(other.title ?? other.id);
  return (
    <p class="notice row">
      <span class="spring">
        {t(
          `Ces copies ressemblent bien plus à l’exercice « ${title} ».`,
          `These copies fit the exercise "${title}" much better.`,
        )}
      </span>
      <Button look="small" onClick={() => attempt(() => regradeAs(other, book))}>
        {t(`Corriger comme « ${title} »`, `Grade as "${title}"`)}
      </Button>
    </p>
  );
}
