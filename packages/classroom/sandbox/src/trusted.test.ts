import { expect, onTestFinished, test } from 'vitest';
import { decodeValue, Sandbox, tuple } from './index';

const trusted = {
  modules: {
    'referee/names.py': 'TASK = "f"',
    'referee/main.py': `from _runtime.calls import attempt
from _runtime.service import ask
from _runtime.values import encode
from .names import TASK

def play(program, numbers):
    outcomes = []
    for number in numbers:
        with attempt(program, 100) as outcome:
            outcome["result"] = encode(program.chosen[TASK].function(number))
        outcomes.append(outcome)
    return outcomes

def serve(program, length): return ask("é" * length)
def unwritable(program, argument): return {1}`,
  },
  service: 'export default () => { let count = 0; return (line) => `${++count}${line}`; };',
};

async function open(source = '', options = {}) {
  const sandbox = await Sandbox.open(
    { 'jeu.py': source },
    { functions: ['f'], trusted, ...options },
  );
  onTestFinished(() => sandbox.close());
  return sandbox;
}

test('trusted Python calls the program, each time under a budget of its own', async () => {
  const sandbox = await open('def f(n):\n    while n < 0: pass\n    return (n, 1 // n)');
  const { value } = await sandbox.run('referee.main.play', [-1, 0, 1]);
  expect(value.map(({ error }) => error?.type)).toEqual([
    'Timeout',
    'ZeroDivisionError',
    undefined,
  ]);
  expect(decodeValue(value[2].result)).toEqual(tuple(1, 1));
});

test('its own errors are outcomes', async () => {
  const sandbox = await open();
  expect((await sandbox.run('referee.main.unwritable')).error.type).toBe('TypeError');
  expect((await sandbox.run('nobody.main')).error.message).toContain("'nobody'");
});

test('the service keeps its state through a copy, and no longer', async () => {
  const first = await open();
  expect((await first.run('referee.main.serve', 1)).value).toBe('1é');
  expect((await first.run('referee.main.serve', 100_000)).value).toBe(`2${'é'.repeat(100_000)}`);
  await first.close();
  expect((await (await open()).run('referee.main.serve', 1)).value).toBe('1é');
});

test.each([
  'import importlib; importlib.import_module("referee.main")',
  'import importlib; importlib.import_module("_runtime.service").ask("x")',
  'open("/sandbox/trusted/referee/main.py")',
  'open("/dev/service")',
])('a program gets nothing from %s', async (source) => {
  const sandbox = await open('def f(): pass');
  expect((await sandbox.call({ name: 'f', source })).error?.kind).toBe('exception');
});

test('a suspended sandbox loads its program and its data again', async () => {
  const data = {
    'mots/un.txt': new TextEncoder().encode('été'),
    'mots/un.txt/x': new Uint8Array(1),
  };
  const sandbox = await open('def f(): return open("mots/un.txt").read()', { data });
  await sandbox.suspend();
  await (await open()).close();
  expect((await sandbox.call({ name: 'f' })).result).toBe('été');
});
