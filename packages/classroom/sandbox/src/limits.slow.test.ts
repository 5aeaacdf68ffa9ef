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

const GROWERS = `class Pile:
    __slots__ = ["l"]
    def __init__(self): self.l = []
    def empile(self, x): self.l.insert(0, x)
def same(x): return x
def plus(l): return [1] + l
def prepend(d):
    l = d["a"]
    l.insert(0, 1)
def f(n):
    global text
    l, t, s, text, d, k, pile, i = [1], (), "", "", {"a": []}, "a", Pile(), 0
`;

/** The wall clock is far off, so that only the steps can end the call. */
async function grow(loop, n, steps) {
  const source = `${GROWERS}    ${loop}\n    return len(l)`;
  return resultOf(await open(source, ['f'], { steps, seconds: 120 }), 'f', n);
}

test.each([
  'while True: l = [1] + l',
  'while True: l = l + [same(1)]',
  'while True: l = [1, *l]',
  'while True: l = l[:]; l.append(1)',
  'while True: l[:0] = [1]',
  'while True: l.insert(0, 1)',
  'while -1 not in l: l.append(1)',
  'while True: l += [max(l)]',
  'while True: l = plus(l)',
  'while True: d[k] = d[k] + [1]',
  'while True: prepend(d)',
  'while True: pile.l = [1] + pile.l',
  'while True: pile.empile(1)',
  'while n > 0: l = [n] + l; n += 1',
  'for x in l: l.insert(0, x)',
  'while True: t += (1,)',
  'while True: s = "1" + s',
  'while True: s = f"1{s}"',
  'while True: text += "1"',
  'while True: n *= 3',
])('an endless loop that slows as it goes is charged for it: %s', async (loop) => {
  // Counting its steps alone would let it reach the `break`.
  const bounded = `${loop.replace(/: (.*)/, ':\n        $1')}\n        i += 1\n        if i > 150_000: break`;
  expect(await grow(bounded, 1, 500_000)).toMatchObject({ kind: 'timeout' });
});

test.each([
  ['for i in range(n): l.append(i + len(l))', 50_000],
  ['for i in range(n): l += [i]', 50_000],
  ['for i in range(n): s += "x"; l.append(s[-1:])', 50_000],
  ['for i in range(n): l = [i] + l', 15_000],
  ['while i < n: l = plus(l); i += 1', 12_000],
  ['while len(l) - 1 != n: l.insert(0, 1)', 15_000],
  ['while i < n: i += 1; l += [-i] if -i not in l else []', 3500],
])('a loop that ends is not cut short: %s', async (loop, turns) => {
  // With so few steps, an endless loop stops at 6,300 items.
  expect(await grow(loop, turns, 100_000)).toBe(turns + 1);
});

test('weighing a loop runs none of the pupil’s code', async () => {
  const source = `class Spy:
    reads = 0
    @property
    def l(self):
        Spy.reads += 1
        return [1]
def f():
    spy = Spy()
    for _ in range(5000): spy.l + [1]
    return Spy.reads`;
  expect(await resultOf(await open(source, ['f']), 'f')).toBe(5000);
});

const COUNTED = `import copy
def same(x): return x
def loop(n):
    for _ in range(n): pass
def calls(n):
    for _ in range(n // 2): same(1)
def builtins(n):
    for _ in range(n): abs(min(1, 2)), str(1)
def library(n):
    for _ in range(n): copy.deepcopy([1])
def deaf():
    import signal
    signal.signal(63, signal.SIG_IGN)
    loop(1_000_000)`;

test.each([2000, 20_000, 100_000])(
  '%i steps are so many turns and calls of her own',
  async (steps) => {
    const names = ['loop', 'calls', 'builtins', 'library'];
    const sandbox = await open(COUNTED, names, { steps });
    for (const name of names) {
      const [under, over] = [0.7, 1.3].map((share) => resultOf(sandbox, name, steps * share));
      expect([name, await under, (await over)?.kind]).toEqual([name, null, 'timeout']);
    }
  },
);

test('a program that takes the signal which counts its steps is prying', async () => {
  const sandbox = await open(COUNTED, ['deaf'], { steps: 1000 });
  await sandbox.call({ name: 'deaf' });
  expect(sandbox.prying).toEqual({ way: 'tracing' });
});

test('a timeout points at the loop, wherever the time goes', async () => {
  const source = `import random
def f():
    l = [x for x in range(3000)]
    while l:
        try: random.choice(l)
        except: pass
    return l`;
  const { kind, line } = await resultOf(await open(source, ['f'], { steps: 50_000 }), 'f');
  expect([kind, line >= 4 && line <= 6]).toEqual(['timeout', true]);
});
