import { describe, expect, onTestFinished, test } from 'vitest';
import { encodeCall, Sandbox } from './index';
import { isTuple, repr, tuple } from './value';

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

test('values, output and changed arguments come back', async () => {
  const sandbox = await open(
    `def echo(x): return x
def push(l):
    l.append(1); print("é")
def odd():
    l = []; l.append(l)
    return [odd, 2.0], l`,
    ['echo', 'push', 'odd'],
  );
  const value = [
    null,
    true,
    'à😀',
    tuple(1, [2.5]),
    new Set([1]),
    new Map([[tuple(1), -(2n ** 70n)]]),
    Infinity,
  ];
  const echoed = await resultOf(sandbox, 'echo', value);
  expect(repr(echoed)).toBe(repr(value));
  expect(isTuple(echoed[3])).toBe(true);
  expect(await sandbox.call({ name: 'push', args: [[0]] })).toMatchObject({
    args: [[0, 1]],
    output: 'é\n',
  });
  expect((await sandbox.call({ name: 'odd' })).repr).toBe('([<function odd>, 2.0], [[...]])');
});

test('calls are independent and repeatable', async () => {
  const sandbox = await open(
    `import random, time, datetime
seen = []
def count(memo=[]):
    seen.append(1); memo.append(1)
    return len(seen), len(memo)
def chance():
    random.seed()
    return random.random(), time.time(), datetime.date.today().year, list({"a", "b", "c"})`,
    ['count', 'chance'],
  );
  const calls = [{ name: 'count' }, { name: 'count' }, { name: 'count', keepState: true }];
  expect((await sandbox.callAll(calls)).map(({ repr }) => repr)).toEqual([
    '(1, 1)',
    '(1, 1)',
    '(2, 2)',
  ]);
  const { result } = await sandbox.call({ name: 'chance', seed: 42 });
  expect(result.slice(0, 2)).toEqual([0.6394267984578837, 1_735_689_600.01]);
  expect((await sandbox.call({ name: 'chance', seed: 42 })).result).toEqual(result);
});

test('a batch keeps its replies apart, and ends at the first limit', async () => {
  const source = 'def f(x):\n  while x is None: pass\n  print(x)\n  return x';
  const sandbox = await open(source, ['f'], { steps: 500 });
  const texts = ['a\nb', '', 'é\u2028😀\r', '{"last":true}'];
  const outcomes = await sandbox.callAll(
    [...texts, null, 'never'].map((x) => ({ name: 'f', args: [x] })),
  );
  expect(outcomes.map(({ result, error }) => error?.kind ?? result)).toEqual([...texts, 'timeout']);
});

test('an encoded call takes the steps of each sandbox, and any other call is read anew', async () => {
  const source = 'def f(n): return len([0 for _ in range(n)])';
  const [tight, loose] = [await open(source, ['f'], { steps: 50 }), await open(source, ['f'])];
  const [kept, changing] = [0, 1].map(() => ({ name: 'f', args: [100] }));
  expect(encodeCall(kept)).toBe(encodeCall({ args: [100], name: 'f' }));
  expect(encodeCall({ name: 'f', args: [tuple()] })).not.toBe(
    encodeCall({ name: 'f', args: [[]] }),
  );
  expect((await tight.call(kept)).error.kind).toBe('timeout');
  expect((await loose.call(kept)).result).toBe(100);
  await loose.call(changing);
  changing.args[0] = 7;
  expect((await loose.call(changing)).result).toBe(7);
});

describe('loading', () => {
  test('survives a top level that prompts, loops, fails and exits', async () => {
    const sandbox = await open(
      `import os, sys, time, pygame, kandinsky, matplotlib.pyplot as plt
from tkinter import *
from PIL import Image
class App(Tk):
    def __init__(self):
        super().__init__(); self.title("x"); self.go()
name = input("Nom ? ")
window = Canvas(App(), width=3); window.pack(side=TOP)
assert False
os.system("cls"); time.sleep(1000); open("scores.txt", "w").write("x")
while True:
    try: int(input("?"))
    except: pass
while True: pygame.display.flip()
sys.exit()
if __name__ == "__main__":
    exit()
    LATE = 7
if input("Jouer ? ") == "oui":
    while True:
        import math
        RANKS = []
        for n in range(2): RANKS.append(n)
        if name: break
def main():
    global TURN
    TURN = 0
def f():
    window.create_oval(1, 2); plt.show()
    return name, LATE, RANKS, math.floor(2.5), TURN
f = f()`,
      ['f'],
    );
    expect(await resultOf(sandbox, 'f')).toEqual(['Alice', 7, [0, 1], 2, 0]);
    expect(sandbox.program.absentModules).toEqual([]);
  });

  test('a syntax error costs only its function', async () => {
    const sandbox = await open(
      `def a():
    return (1
def b():
\u00a0\u00a0\u00a0\u00a0return 2
'''
def b(): return "commented out"
'''
def c():
    x = 3
\treturn x
def d():
    """never closed
    return 4
def e():
    """closed"""
    return [
5]
def f():
    x = 6
return x
def g():
    break
def h():
    return a()
 def i():
    return 9
if __name__ == "__main__":
    print(1 2)
    LATE = 8
    def j(): return LATE`,
      [...'abcdefghij'],
    );
    const lines = [...sandbox.program.functions].map(([id, found]) => [
      id,
      found.syntaxError?.line,
    ]);
    expect(lines.filter(([, line]) => line)).toEqual([
      ['a', 2],
      ['d', 12],
      ['f', 20],
      ['g', 22],
      ['i', 25],
    ]);
    expect(await Promise.all([...'bcej'].map((name) => resultOf(sandbox, name)))).toEqual([
      2,
      3,
      [5],
      8,
    ]);
    expect(await resultOf(sandbox, 'h')).toMatchObject({ kind: 'syntax', line: 2 });
  });

  test('tells stubs, near misses and other versions', async () => {
    const { program } = await open(
      {
        'a.py': `N = 3
def one(): "doc"
def two(x):
    pass
    return x, y
def three(x):
    ......
    return x
def four(): return N
def five(x): return x
def Génère_Grille(): return 1
def alignement_descendante(): return 1
def twice(): return 1
class Jeu:
    def method(self): return 1`,
        'b.py': 'def twice(): return 2',
      },
      [
        'one',
        'two',
        'three',
        'four',
        'five',
        'genere_grille',
        'alignement_ascendant',
        'alignement_descendant',
        'twice',
        'method',
      ],
    );
    const where = (test) =>
      [...program.functions].filter(([, found]) => test(found)).map(([id]) => id);
    expect(where(({ stub }) => stub)).toEqual(['one', 'two', 'three']);
    expect(where(({ ambiguous }) => ambiguous)).toEqual(['twice']);
    expect(program.functions.get('genere_grille').name).toBe('Génère_Grille');
    expect(program.functions.has('alignement_ascendant')).toBe(false);
    expect(program.lookalikes).toEqual([
      { wanted: 'method', name: 'method', file: 'a.py', line: 15 },
    ]);
  });

  test('finds renamed files, and replaces a helper in each of them', async () => {
    const sandbox = await open(
      {
        'Jeu-4 (1).py': `from plateau import *
from outils import base as b
import dossier.regles
def total(): return base() + b() + dossier.regles.double()`,
        'Dupont_plateau (2).py': 'from outils import base',
        'fichier3.py': 'def base(): return 1',
        'dossier/regles.py': 'import outils\ndef double(): return 2 * outils.base()',
      },
      ['total', 'base'],
    );
    expect(sandbox.program.functions.get('total').calls).toEqual(['base']);
    const helpers = { names: ['base'], source: 'def base(): return 10' };
    expect((await sandbox.call({ name: 'total', helpers })).result).toBe(40);
    expect(await resultOf(sandbox, 'total')).toBe(4);
  });
});

test('refuses bad arguments, and calls after closing', async () => {
  await expect(Sandbox.open('x = 1', { functions: [] })).rejects.toThrow(/by path/);
  await expect(Sandbox.open({}, {})).rejects.toThrow(/functions/);
  await expect(Sandbox.open({}, { functions: [], limits: { megabytes: 1 } })).rejects.toThrow(
    /128 to 2048/,
  );
  const sandbox = await open('', ['f']);
  await sandbox.close();
  await expect(sandbox.call({ name: 'f' })).rejects.toThrow(/closed/);
});
