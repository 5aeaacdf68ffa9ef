import { adaptExercise, grade, handoutFiles } from '@nsi/grader';
import { expect, test } from 'vitest';
import { exercises } from './index';

const made = Object.values(exercises).filter(({ marker }) => !marker);

test.each(made.map((exercise) => [exercise.id, exercise]))(
  '%s marks alike when every function is renamed',
  async (_, exercise) => {
    const ids = exercise.tasks.map(({ id }) => id);
    const rename = Object.fromEntries(
      ids.map((id, rank) => [id, `${'abcdefghijklm'[rank].repeat(5)}_f`]),
    );
    const adapted = adaptExercise(exercise, { rename });
    const copies = ({ solutions: [solution], faults }) =>
      ['', faults[0].source, faults.at(-1).source].map((fault) => ({
        name: '',
        files: { 'copie.py': `${solution}\n${fault}` },
      }));
    const [before, after] = [
      await grade(exercise, copies(exercise)),
      await grade(adapted, copies(adapted)),
    ];
    const verdicts = ({ tasks, review }) => [review, tasks.map((t) => [t.status, t.mistake?.id])];
    expect(after.copies.map(verdicts)).toEqual(before.copies.map(verdicts));

    const files = await handoutFiles(adapted);
    const texts = [JSON.stringify(after), files.get('enonce.md'), [...files.values()][2]].join(
      '\n',
    );
    const old = ids.map((id) => (id.includes('_') ? `\\b${id}\\b` : `\\b${id}\\(`));
    expect(texts).not.toMatch(new RegExp(old.join('|')));
  },
);
