import { expect, onTestFinished, test } from 'vitest';
import { Sandbox } from './index';

async function open(files, functions, limits = {}) {
  const sources = typeof files === 'string' ? { 'main.py': files } : files;
  const sandbox = await Sandbox.open(sources, { functions, limits });
  onTestFinished(() => sandbox.close());
  return sandbox;
}

const resultOf = async (sandbox, name, ...args) => {
  const { result, error } = await sandbox.call({ name, args });
  return error ?? result;
};

test('each limit fails one call, and the next one works', async () => {
  const bodies = {
    loop: ['while True: pass', 'timeout'],
    stubborn: [
      'while True:\n        try:\n            while True: pass\n        except: pass',
      'timeout',
    ],
    quiet: ['try: loop()\n    except: return 1', 'timeout'],
    flood: ['print("x" * 10**7)', 'timeout'],
    deep: ['return deep()', 'exception'],
    bomb: ['l = []\n    while True: l.append([0] * 10**6)', 'memory'],
    disk: ['f = open("x", "w")\n    while True: f.write("x" * 10**7)', 'exception'],
    sparse: ['open("y", "w").truncate(10**9)', 'exception'],
    leave: ['import os; os._exit(0)', 'exception'],
    double: ['s = "x"\n    while True: s += s', 'memory'],
  };
  const source = Object.entries(bodies).map(([name, [body]]) => `def ${name}():\n    ${body}\n`);
  const names = [...Object.keys(bodies), 'fine'];
  const sandbox = await open(`${source.join('')}def fine(): return 1`, names, {
    steps: 50_000,
  });
  for (const [name, [, kind]] of Object.entries(bodies)) {
    expect([name, (await resultOf(sandbox, name)).kind]).toEqual([name, kind]);
    expect(await resultOf(sandbox, 'fine')).toBe(1);
  }
});

test('skips a top level that only the wall clock can stop', async () => {
  const sandbox = await open('N = 1\nsum(range(10**12))\ndef f(): return N', ['f'], {
    seconds: 2,
  });
  expect(sandbox.program.partial).toBe(true);
  expect(await resultOf(sandbox, 'f')).toBe(1);
});

test('the wall clock blames the call that hangs, among quick ones', async () => {
  const sandbox = await open('def f(n): return sum(range(n))', ['f'], { seconds: 3 });
  const outcomes = await sandbox.callAll(
    [2, 3, 4, 10 ** 12, 5].map((n) => ({ name: 'f', args: [n] })),
  );
  expect(outcomes.map(({ result, error }) => error?.kind ?? result)).toEqual([1, 3, 6, 'killed']);
  expect(await resultOf(sandbox, 'f', 5)).toBe(10);
});

test.each([
  ['l = []', 'l = [1] + l'],
  ['l = []', 'l = l + [same(1)]'],
  ['l = []', 'l.insert(0, 1)'],
  ['l = []', 'if -1 not in l: l.append(1)'],
  ['l = [1]', 'l += [max(l)]'],
  ['t = ()', 't += (1,)'],
  ['s = ""', 's = "1" + s'],
  ['global s; s = ""', 's += "1"'],
  ['n = 1', 'n *= 3'],
  ['self = same; self.l = []', 'self.l = [1] + self.l'],
])('an endless loop that slows as it goes runs out of steps: %s, then %s', async (start, turn) => {
  const source = `def same(x): return x\ndef f():\n    ${start}\n    while True:\n        ${turn}`;
  expect(await resultOf(await open(source, ['f'], { seconds: 30 }), 'f')).toMatchObject({
    kind: 'timeout',
  });
});

test.each([
  [300_000, 'l.append(i + len(l))'],
  [300_000, 'l += [i]'],
  [300_000, 's += "x"; l.append(s[-1])'],
  [10_000, 'l = [i] + l'],
])('a loop of %i turns that ends is not cut short: %s', async (turns, turn) => {
  const source = `def f(n):\n    l, s = [], ""\n    for i in range(n): ${turn}\n    return len(l)`;
  expect(await resultOf(await open(source, ['f']), 'f', turns)).toBe(turns);
});
