import { betterFit } from '@nsi/exercises';
import { clearResults, createBook, type Book, type Exercise } from '@nsi/grader';
import type { VNode } from 'preact';
import { Button } from '../../ui/button';
import { say, t } from '../../ui/language';
import { useResult } from '../parts/fields';
import { binder, change } from '../state/binder';
import { startAssignment } from '../state/classes';
import { exerciseOf } from '../state/exercise';
import { scheme, waiting } from '../state/grading';
import { attempt } from '../state/messages';

/** The same pupils and copies. If she has decided anything, it stays here and they make a new assignment. */
async function regradeAs(exercise: Exercise, wrong: Book): Promise<void> {
  const { exercise: former, run, pupils, participants, copies } = wrong;
  const book = clearResults({
    ...(await createBook(exercise, { locale: run.locale })),
    ...(participants && { participants }),
    pupils: pupils.map((pupil) => ({ ...pupil, decisions: [] })),
    copies: copies.map((entry) => ({ ...entry, decisions: [] })),
  });
  if ([...pupils, ...copies].every(({ decisions }) => decisions.length === 0)) {
    const { title } = book.exercise;
    change((now) => ({ ...now, book, name: now.name === former.title ? title : now.name }));
    return;
  }
  const { worksheet, class: its } = binder.value ?? {};
  await startAssignment({ name: book.exercise.title, book, worksheet }, 'class', {
    classId: its?.id,
  });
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
