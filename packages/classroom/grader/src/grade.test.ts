import { expect, test } from 'vitest';
import { defineExercise, grade } from './index';

const somme = {
  id: 'somme',
  points: 1,
  parameters: ['notes'],
  steps: 20_000,
  cases: [[1, 2, 3], [4], []].map((notes) => ({
    args: [notes],
    expected: notes.reduce((a, b) => a + b, 0),
  })),
  solution: 'def somme(notes): return sum(notes)',
};
const moyenne = {
  id: 'moyenne',
  points: 2,
  stage: 2,
  steps: 20_000,
  cases: ({ random }) =>
    [1, 3].map((length) => {
      const notes = Array.from({ length }, () => random.randint(1, 20) / 10);
      return { args: [notes], expected: notes.reduce((a, b) => a + b) / length };
    }),
};
const exercise = defineExercise({
  id: 'notes',
  title: { fr: 'Notes', en: 'Marks' },
  tasks: [somme, moyenne],
});
const copy = (source, name = 'copie') => ({ name, files: { 'a.py': source } });
const MOYENNE = '\ndef moyenne(t):\n    return somme(t) / len(t)\n';
const RIGHT = `def somme(t): return sum(t)${MOYENNE}`;

test('gives each kind of failure its reason, and charges a helper once', async () => {
  const bodies = {
    wrong: 'return sum(t[1:])',
    exception: 'return t[9]',
    timeout: 'while True: pass',
    memory: 'return [0] * 10**9',
    syntax: 'return (',
  };
  const copies = Object.entries(bodies).map(([name, body]) =>
    copy(`def somme(t):\n    ${body}${MOYENNE}`, name),
  );
  const done = [];
  const report = await grade(exercise, copies, {
    locale: 'en',
    onCopy: (_, index) => done.push(index),
  });
  expect(done.sort()).toEqual([0, 1, 2, 3, 4]);
  for (const [index, reason] of Object.keys(bodies).entries()) {
    expect(report.copies[index]).toMatchObject({
      name: reason,
      mark: 13.33,
      review: false,
      tasks: [{ status: 'failed', reason, points: 0, maxPoints: 6.67 }, { status: 'passed' }],
    });
  }
  expect(report.copies[0].tasks[0].counterexample).toEqual({
    call: 'somme([4])',
    expected: '4',
    got: '0',
    assertion: 'assert somme([4]) == 4',
  });
  expect(report.copies[1].tasks[0].location).toEqual({ file: 'a.py', line: 2 });
  // One at a time or all at once, the bytes are the same.
  const again = await grade(exercise, copies, { locale: 'en', jobs: 5 });
  expect(JSON.stringify(again)).toBe(JSON.stringify(report));
});

test('names the mistakes that any function may show', async () => {
  const sources = {
    'print-instead-of-return': 'def somme(t): print(sum(t))',
    'no-return': 'def somme(t): s = sum(t)',
    'argument-destroyed': 'def somme(t): return sum(t.pop() for _ in t[:])',
    'state-kept': 'def somme(t, vues=[]):\n    vues += t\n    return sum(vues)',
    'global-for-parameter': 'notes = [9]\ndef somme(t): return sum(notes)',
  };
  const { copies } = await grade(
    exercise,
    Object.values(sources).map((source) => copy(source)),
    { stage: 1 },
  );
  expect(copies.map(({ tasks }) => tasks[0].mistake?.id)).toEqual(Object.keys(sources));
  for (const { tasks } of copies) expect(tasks[0].counterexample.assertion).toContain('assert');
});

test('checks arguments after the call, and exceptions', async () => {
  const tasks = [
    { id: 'trie', points: 1, parameters: ['t'], cases: [{ args: [[2, 1]], after: [[1, 2]] }] },
    { id: 'racine', points: 1, cases: [{ args: [-1], raises: ['AssertionError'] }] },
  ];
  const sources = [
    'def trie(t): t.sort()\ndef racine(x): assert x >= 0',
    'def trie(t): t = sorted(t)\ndef racine(x): return 0',
  ];
  const { copies } = await grade(
    { id: 'x', tasks },
    sources.map((source) => copy(source)),
  );
  expect(copies.map(({ mark }) => mark)).toEqual([20, 0]);
  expect(copies[1].tasks.map(({ counterexample }) => counterexample.assertion)).toEqual([
    't = [2, 1]\ntrie(t)\nassert t == [1, 2]',
    expect.stringMatching(/except AssertionError/),
  ]);
});

test('long values that differ never print alike', async () => {
  const tasks = [{ id: 'f', points: 1, cases: [{ args: [], expected: Array(3000).fill(0) }] }];
  const { copies } = await grade({ id: 'x', tasks }, [
    copy('def f(): return [0] * 2000 + [7] + [0] * 999'),
  ]);
  const { expected, got } = copies[0].tasks[0].counterexample;
  expect(got).toContain('7');
  expect(expected.length).toBeLessThan(500);
});

test('flags what it cannot grade, or had to stop by the clock', async () => {
  async function* copies() {
    yield { name: 'pdf', files: {}, problem: { fr: 'Un PDF.', en: 'A PDF.' } };
    yield copy(' \n');
    yield { ...copy('print("autre devoir")'), notes: [{ fr: 'Un carnet.', en: 'A notebook.' }] };
    yield copy(`def somme(t): return sum(range(10**12))${MOYENNE}`);
  }
  const report = await grade(exercise, copies(), { limits: { seconds: 3 } });
  expect(report.copies.map(({ mark, review }) => [mark, review])).toEqual([
    [null, true],
    [null, true],
    [0, true],
    [13.33, true],
  ]);
  expect(report.copies[0].notes).toEqual(['Un PDF.']);
  expect(report.copies[2].notes).toEqual([expect.stringMatching(/^Aucune/), 'Un carnet.']);
});

test('marks the chosen tasks out of 20', async () => {
  const { copies } = await grade(exercise, [copy(MOYENNE)], { tasks: ['moyenne'] });
  expect(copies[0]).toMatchObject({ mark: 20, tasks: [{ id: 'moyenne', maxPoints: 20 }] });
});

test('a signal rejects once the children are gone', async () => {
  const controller = new AbortController();
  const copies = [copy(RIGHT), copy('sum(range(10**15))'), copy(RIGHT)];
  const options = { jobs: 2, signal: controller.signal, onCopy: () => controller.abort() };
  await expect(grade(exercise, copies, options)).rejects.toMatchObject({ name: 'AbortError' });
});

test.each([
  { stage: 3 },
  { stage: 1, tasks: ['moyenne'] },
  { tasks: [] },
  { tasks: 'somme' },
  { jobs: 0 },
  { seed: 0.5 },
])('refuses the options %j', (options) =>
  expect(grade(exercise, [], options)).rejects.toMatchObject({ code: 'bad-options' }),
);

test.each([
  { cases: [] },
  { points: 0 },
  { points: undefined },
  { cases: [{ args: [1] }] },
  { cases: [{ args: [undefined], expected: 1 }] },
  { jugde: 1 },
])('defineExercise names the task that has %j', (fault) => {
  const define = () => defineExercise({ id: 'x', tasks: [moyenne, { ...somme, ...fault }] });
  expect(define).toThrow(
    expect.objectContaining({
      code: 'bad-exercise',
      details: expect.objectContaining({ task: 'somme' }),
    }),
  );
});

const boom = () => {
  throw new Error('boom');
};
test.each([{ cases: () => [] }, { cases: boom }, { judge: boom }, { judge: () => undefined }])(
  "a fault in the exercise's own code marks nobody (%#)",
  async (fault) => {
    const graded = grade({ id: 'x', tasks: [{ ...somme, ...fault }] }, [copy(RIGHT)]);
    await expect(graded).rejects.toMatchObject({
      code: 'bad-exercise',
      details: { task: 'somme' },
    });
  },
);
