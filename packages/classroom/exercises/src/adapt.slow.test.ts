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
    const faults = [adapted.faults[0], adapted.faults.at(-1)];
    const copies = faults.map(({ source }) => ({
      name: '',
      files: { 'copie.py': `${adapted.solutions[0]}\n${source}` },
    }));
    const after = await grade(adapted, copies);
    const wrong = ({ tasks }) =>
      tasks.filter(({ status }) => status !== 'passed').map(({ id, mistake }) => [id, mistake?.id]);
    expect(after.copies.map(wrong)).toEqual(faults.map(({ task, mistake }) => [[task, mistake]]));

    const files = await handoutFiles(adapted);
    const texts = [JSON.stringify(after), files.get('enonce.md'), [...files.values()][2]].join(
      '\n',
    );
    const old = ids.map((id) => (id.includes('_') ? `\\b${id}\\b` : `\\b${id}\\(`));
    expect(texts).not.toMatch(new RegExp(old.join('|')));
  },
);
