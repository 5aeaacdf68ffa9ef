import { expect, onTestFinished, test } from 'vitest';
import { Sandbox } from './index';

test.each([
  ['a class attribute', 'class A: n = 0', 'A.n += 1; return A.n'],
  ['a list in a class', 'class A: l = []', 'A().l.append(0); return len(A.l)'],
  ['a new class attribute', 'class A: pass', 'A.n = getattr(A, "n", 0) + 1; return A.n'],
  ['a private one', 'class A: __n = 0', 'A._A__n += 1; return A._A__n'],
  ['a nested class', 'class A:\n  class B: n = 0', 'A.B.n += 1; return A.B.n'],
  [
    'a default of __init__',
    'class A:\n  def __init__(s, l=[]): s.l = l',
    'A().l.append(0); return len(A().l)',
  ],
  ['a slot', 'class A: __slots__ = ["n"]\na = A(); a.n = 0', 'a.n += 1; return a.n'],
  [
    'a closure',
    'def g(n):\n  def h():\n    nonlocal n; n += 1; return n\n  return h\nh = g(0)',
    'return h()',
  ],
  [
    'a Counter',
    'import collections; c = collections.Counter("a")',
    'c["a"] += 1; return c["a"] - 1',
  ],
  ['a list of her own', 'class P(list): pass\np = P()', 'p.append(0); return len(p)'],
])('%s starts afresh at each call', async (_, top, body) => {
  const files = { 'main.py': `${top}\ndef f(): ${body}` };
  const sandbox = await Sandbox.open(files, { functions: ['f'] });
  onTestFinished(() => sandbox.close());
  const calls = [{ name: 'f' }, { name: 'f' }, { name: 'f' }, { name: 'f', keepState: true }];
  expect((await sandbox.callAll(calls)).map(({ result }) => result)).toEqual([1, 1, 1, 2]);
});

test('using a class changes no state', async () => {
  const source = `import copy, dataclasses, enum
class C(enum.Enum): R = 1
@dataclasses.dataclass
class A: n: int = 0
def f(): return copy.deepcopy(A()).n + C(1).value`;
  const sandbox = await Sandbox.open({ 'main.py': source }, { functions: ['f'] });
  onTestFinished(() => sandbox.close());
  expect(await sandbox.call({ name: 'f' })).toMatchObject({ result: 1, changedState: false });
});
