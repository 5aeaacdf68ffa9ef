// The first line of each dialogue gives its failed tasks, then "flagged:" or "unmarked:" and why.
import { grade } from '@nsi/grader';
import { expect, test, vi } from 'vitest';
import sources from '../../fixtures/dialogues?python';
import { connect4Console } from '../index';

// These try the way in and the refusals, on rules that are right: a few games are enough.
vi.mock('./games/suite', async (original) => {
  const suite = await original();
  const few = suite
    .allGames()
    .filter(({ task }, index) => task === 'match_nul' || index % 12 === 0);
  return { ...suite, allGames: () => few };
});

const { 'regles.py': rules, ...dialogues } = sources;
const ids = connect4Console.tasks.map(({ id }) => id);

test.each(Object.entries(dialogues))('%s', async (_name, source) => {
  const [, failed, outcome, cause = ''] = /^# (.*?) ?(?:(flagged|unmarked): (.*))?\n/.exec(source);
  const copy = { name: '', files: { 'jeu.py': source, 'regles.py': rules } };
  const [{ mark, review, notes, tasks }] = (await grade(connect4Console, [copy], { locale: 'fr' }))
    .copies;
  expect({
    failed: tasks.filter(({ status }) => status !== 'passed').map(({ id }) => id),
    outcome: mark === null ? 'unmarked' : review ? 'flagged' : undefined,
    notes: notes.join('\n'),
  }).toEqual({
    failed: ids.filter((id) => failed === 'all' || failed.includes(id)),
    outcome,
    notes: expect.stringContaining(cause),
  });
});
