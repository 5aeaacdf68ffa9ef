import { expect, test } from 'vitest';
import { defineExercise, grade } from '../index';

const double = {
  id: 'double',
  points: 6.5,
  cases: [0, 0, 3, 4].map((n) => ({ args: [n], expected: 2 * n })),
  solution: 'def double(n): return 2 * n',
};
const triple = { id: 'triple', points: 2.5, cases: [{ args: [3], expected: 9 }] };
const exercise = defineExercise({ id: 'x', tasks: [double, triple] });

async function mark(files, { data, on = exercise, ...options } = {}) {
  const copy = { name: '', files: typeof files === 'string' ? { 'a.py': files } : files, data };
  return (await grade(on, [copy], { locale: 'en', ...options })).copies[0];
}
const USES_K = '\ndef double(n): return K * n';
const base64 = (text, encoding) => Buffer.from(text, encoding).toString('base64');

test('the mark is rounded once', async () => {
  const source = 'def f1(n): return 2 * n\nf2 = lambda n: n + n';
  const tasks = [1.5, 1, 5.5, 1].map((points, n) => ({ ...double, id: `f${n}`, points }));
  expect((await mark(source, { on: { id: 'x', tasks } })).mark).toBe(14.44);
});

test('a long computation at the top level is let finish', async () => {
  const copy = await mark(`K = 0\nwhile K < 30_000: K += 1\nK //= 15_000${USES_K}`);
  expect(copy).toMatchObject({ mark: 14.44, review: false });
});

test('so is a table that a function fills', async () => {
  const fill =
    'T = []\ndef remplir():\n  for n in range(30_000): T.insert(n, 2 * (29_999 - n))\nremplir()';
  expect((await mark(`${fill}\ndef double(n): return T[-1 - n]`)).mark).toBe(14.44);
});

test('her right version in another file passes, flagged', async () => {
  const copy = await mark({ 'a.py': `K = 2${USES_K}`, 'b.py': 'def double(n): return n' });
  expect(copy).toMatchObject({ mark: 14.44, review: true });
});

test.each([
  ['K = int(open("k.txt").read())', /file k\.txt is not in the copy/],
  ['import numpy\nK = int(numpy.sqrt(4))', /imitated here: numpy/],
  ['from ast import Num\nK = Num(2).n', /imitated here: ast\.Num/],
  ['import os\nK = int(os.environ["K"])', /imitated here: os\.environ/],
  ['K = len(range(10**10)) // (5 * 10**9)', /imitated here: Python 64 bits/],
  ['K = int(str(2 * 10**5000)[0])', /imitated here: Python 3\.8/],
  ['def k():\n  exec("x = 2")\n  return eval("x")\nK = k()', /imitated here: exec/],
])('a failure that rests on %j is flagged with the cause', async (head, cause) => {
  const { review, notes } = await mark(head + USES_K);
  expect([review, notes[0]]).toEqual([true, expect.stringMatching(cause)]);
});

test('a similar name is no lookalike, but a method is', async () => {
  const right = `K = 2${USES_K}\n`;
  expect((await mark(`${right}def un_triple(n): return n, n, n`)).notes).toEqual([]);
  expect((await mark(`${right}class A:\n  def triple(self, n): return 9`)).review).toBe(true);
});

test('an unclaimed function that never ends is soon given up', async () => {
  let loops = 0;
  const conventions = async (probe) => {
    const calls = Array.from({ length: 50 }, (_, n) => ({ name: 'triple', args: [n], steps: 99 }));
    const errors = (await probe.callAll(calls)).map(({ error }) => error);
    loops = new Set(errors.filter(({ kind }) => kind === 'timeout')).size;
    return [0];
  };
  const on = { id: 'x', tasks: [triple], conventions };
  expect((await mark('def tourne(n):\n  while True: pass', { on })).tasks[0].status).toBe(
    'missing',
  );
  expect(loops).toBe(6);
});

test('a probe may change its arguments, and make the same call again', async () => {
  const results = [];
  const conventions = async (probe) => {
    const call = { name: 'triple', args: [0] };
    for (const n of [1, 2]) {
      call.args[0] = n;
      results.push((await probe.callAll([call]))[0].result);
    }
    return [0];
  };
  await mark('def triple(n): return 3 * n', { on: { id: 'x', tasks: [triple], conventions } });
  expect(results.slice(-2)).toEqual([3, 6]);
});

test('data files are found from any folder, and attached modules are never marked', async () => {
  const source = `from prof import triple
K = len(open("C:\\\\Users\\\\moi\\\\Mots.TXT").read().replace("é", ""))${USES_K}`;
  const data = {
    'projet/mots.txt': base64('été!', 'latin1'),
    'prof.py': base64('def triple(n): return 3 * n'),
  };
  const { tasks, review } = await mark({ 'projet/a.py': source }, { data });
  expect([tasks.map(({ status }) => status), review]).toEqual([['passed', 'missing'], false]);
});

test.each([
  'import importlib\nK = importlib.import_module("reglages").K',
  'exec(open("Reglages.py").read())',
  'import os\nos.chdir("D:/NSI")\nK = len(os.environ["USERNAME"][:2])',
])('a program finds its files and its user with %j', async (head) => {
  const copy = await mark({ 'a.py': head + USES_K, 'reglages.py': 'K = 2' });
  expect(copy).toMatchObject({ mark: 14.44, review: false, notes: [] });
});

test('a recursion limit set at the top level holds', async () => {
  const deep = 'def p(n): return n and p(n - 1)\ndef double(n): return 2 * n + p(1500)';
  expect((await mark(`import sys\nsys.setrecursionlimit(2000)\n${deep}`)).mark).toBe(14.44);
  expect((await mark(deep)).mark).toBe(0);
});

test.each([
  ['def f(p: Pile): pass', 1],
  ['class Pile:\n  def copie(self) -> Pile: pass', 1],
  ['class Pile: pass\ndef f(p: Pile, q: "File") -> list[int]: pass', 0],
  ['from __future__ import annotations\ndef f(p: Pile): pass', 0],
])('annotations that only Python 3.14 accepts get a note: %j', async (head, count) => {
  const { notes } = await mark(`${head}\nK = 2${USES_K}`);
  expect(notes).toEqual(Array(count).fill(expect.stringContaining('3.14')));
});

test('data that is not base64 is refused', () =>
  expect(mark('x = 1', { data: { 'a.txt': 'été' } })).rejects.toMatchObject({ code: 'bad-copy' }));

test('syntax that only Python 3.14 accepts gets a note', async () => {
  const copy = await mark(`try: K = 2\nexcept KeyError, ValueError: pass${USES_K}`);
  expect(copy).toMatchObject({
    mark: 14.44,
    review: false,
    notes: [expect.stringMatching(/Line 2.*3\.14/)],
  });
});

test.each(['x = 1 / 0', 'x = (', 'while True: pass'])(
  'a setup of %j marks nobody',
  async (setup) => {
    const tasks = [{ ...triple, steps: 1000, cases: [{ args: [1], expected: 3, setup }] }];
    await expect(
      mark('def triple(n): return 3 * n', { on: { id: 'x', tasks } }),
    ).rejects.toMatchObject({
      code: 'bad-exercise',
      details: { task: 'triple', field: 'setup' },
    });
  },
);

test('a setup that one copy breaks flags that copy alone', async () => {
  const setup = 'import math\nx = math.sqrt(4)';
  const on = { id: 'x', tasks: [{ ...triple, cases: [{ args: [1], expected: 3, setup }] }] };
  const copy = await mark('import math\nmath.sqrt = 2\ndef triple(n): return 3 * n', { on });
  expect(copy).toMatchObject({ mark: 0, review: true });
});

test('a failed task is tallied against the best constant, only when asked', async () => {
  const source = 'def double(n): return 2 * n if n < 4 else 0\ndef triple(n): return (';
  const { tasks } = await mark(source, { tally: true });
  expect(tasks.map(({ tally }) => tally)).toEqual([
    { cases: 4, passed: 3, constant: 2 },
    undefined,
  ]);
  expect((await mark(source)).tasks[0]).not.toHaveProperty('tally');
});

test('an exercise may mark in its own way, or give no mark', async () => {
  const on = defineExercise({
    id: 'x',
    tasks: ['a long one', 'b'].map((id) => ({ id, points: 1, cases: [] })),
    marker: {
      sandbox: { functions: [] },
      mark: async ({ copy }) => ({
        findings: new Map([['a long one', { status: 'passed' }]]),
        ...(copy.files['a.py'].includes('tkinter') && { problem: 'A window.' }),
      }),
    },
  });
  expect(await mark('print(1)', { on })).toMatchObject({ mark: 10, review: false, notes: [] });
  expect(await mark('import tkinter', { on })).toMatchObject({ mark: null, notes: ['A window.'] });
});

test('a task that is no function is not called one', async () => {
  const error = { kind: 'timeout', type: 'Timeout', message: '' };
  const counterexample = { call: '4, 4', expected: 'a', got: 'b', assertion: 'assert 0' };
  const findings = new Map([['Pile', { status: 'failed', error, counterexample }]]);
  const exercise = defineExercise({
    id: 'x',
    tasks: ['Pile', 'programme'].map((id) => ({ id, points: 1, cases: [] })),
    marker: { sandbox: { functions: [] }, mark: async () => ({ findings }) },
  });
  for (const locale of ['fr', 'en']) {
    const report = await grade(exercise, [{ name: 'a', files: { 'a.py': 'x = 1' } }], { locale });
    const [{ tasks }] = report.copies;
    expect(tasks).toMatchObject([{ status: 'failed', reason: 'timeout' }, { status: 'missing' }]);
    for (const { message } of tasks) expect(message).not.toMatch(/f[ou]nction/i);
  }
});

test('with `waiting`, a failed task waits for the failed ones that it calls', async () => {
  const task = (id) => ({ id, points: 1, cases: [{ args: [], expected: 1 }] });
  const exercise = defineExercise({ id: 'x', tasks: ['a', 'b', 'c', 'd'].map(task) });
  const source = `def a(): return 0
def b(): return a()
def c(): return 0 and d()
def d(): return c()`;
  const waits = async (waiting) => {
    const report = await grade(exercise, [{ name: 'a', files: { 'a.py': source } }], { waiting });
    return report.copies[0].tasks.map(({ mistake }) => mistake?.id === 'waiting');
  };
  expect(await waits(true)).toEqual([false, true, false, false]);
  expect(await waits(false)).not.toContain(true);
});
