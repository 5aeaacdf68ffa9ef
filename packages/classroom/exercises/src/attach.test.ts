import { adaptExercise, grade } from '@nsi/grader';
import { expect, test } from 'vitest';
import { exercises } from './catalogue';

test.each(['connect4', 'pong'])("%s's window, handed back, changes no mark or flag", async (id) => {
  const { attached, solutions, faults } = exercises[id];
  const window = Buffer.from(attached['fenetre.py'], 'base64').toString();
  const program = `${solutions[0]}\n${faults[0].source}`;
  const copies = [
    { [`${id}.py`]: program },
    { [`${id}.py`]: program, 'fenetre.py': window },
    { 'renamed.py': program, 'fenetre.py': window },
  ].map((files, index) => ({ name: `${index}`, files }));
  const report = await grade(exercises[id], copies);
  const [alone, ...others] = report.copies.map(({ mark, review }) => ({ mark, review }));
  expect(alone.mark).toBeLessThan(20);
  expect(others).toEqual([alone, alone]);
});

test.each([
  ['connect4', 'est_jouable'],
  ['pong', 'rebond_mur'],
])("%s's window calls a renamed function by its new name", (id, old) => {
  const { attached } = adaptExercise(exercises[id], { rename: { [old]: 'autre' } });
  const window = Buffer.from(attached['fenetre.py'], 'base64').toString();
  expect(window).toContain('regles.autre(');
  expect(window).not.toContain(old);
});
