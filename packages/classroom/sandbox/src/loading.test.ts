import { expect, onTestFinished, test } from 'vitest';
import { Sandbox } from './index';

async function open(files, functions, options) {
  const sources = typeof files === 'string' ? { 'main.py': files } : files;
  const sandbox = await Sandbox.open(sources, { functions, ...options });
  onTestFinished(() => sandbox.close());
  return sandbox;
}

/** Runs each body as a function of one program. */
async function outcomesOf(bodies) {
  const names = bodies.map((_, index) => `f${index}`);
  const source = bodies.map((body, n) => `def f${n}():\n${body.replace(/^/gm, '    ')}\n`);
  const sandbox = await open(source.join(''), names);
  return sandbox.callAll(names.map((name) => ({ name })));
}

test('a program has an ordinary terminal', async () => {
  const bodies = [
    'import sys; sys.stdout.buffer.write("é".encode()); sys.stdout.buffer.flush()',
    'import sys; [sys.stdout.buffer.write(bytes([b])) for b in "é".encode()]',
    'import io, sys; s = io.TextIOWrapper(sys.stdout.buffer, encoding="utf-8"); s.write("é"); s.flush()',
    'import codecs, sys; codecs.getwriter("utf-8")(sys.stdout.detach()).write("é")',
    'import os, sys; os.write(sys.stdout.fileno(), "é".encode())',
    'import sys; sys.__stdout__.writelines(["é"])',
    'with open(1, "w", encoding="utf-8", closefd=False) as out: out.write("é")',
    'import os, shutil; assert os.get_terminal_size().columns == shutil.get_terminal_size()[0]\nprint(end="é")',
    'import os; assert len(os.popen("stty size").read().split()) == 2; print(end="é")',
    'import subprocess; subprocess.run("cls", shell=True); subprocess.call(["clear"]); print(end="é")',
    'import platform, sys; print(end={"Linux": "é"}[platform.system()] * (sys.platform == "linux"))',
    'import ctypes; ctypes.windll.kernel32.SetConsoleMode(1, 7); print(end="é")',
    'import locale; locale.setlocale(locale.LC_ALL, "fr_FR"); print(end="é")',
    'import getpass, sys; print(end="é" * int(sys.stdin.readline())); getpass.getpass()',
    'import asyncio, decimal, logging, pathlib, tempfile, uuid; uuid.uuid4(); print(end="é")',
    'import asyncio\nasync def say(text, wait): await asyncio.sleep(wait); print(end=text)\nasync def both(): await asyncio.gather(say("", 60), say("é", 1))\nasyncio.run(both())',
    'import asyncio; print(end=asyncio.get_event_loop().run_until_complete(asyncio.sleep(1, "é")))',
    'import pdb, subprocess; pdb.set_trace(); subprocess.Popen("cls").wait(); print(end="é")',
    'import sys; print(end="é" * int(sys.stdin.buffer.readline()))',
    'import sys; print(end="é" * sys.stdout.isatty(), flush=True); print("x", file=sys.stderr)',
  ];
  const said = (await outcomesOf(bodies)).map(({ output, error }, n) => [
    bodies[n],
    error ?? output,
  ]);
  expect(said).toEqual(bodies.map((body) => [body, 'é']));
});

test('what ran on Python 3.8 to 3.11 still runs', async () => {
  const bodies = [
    'from random import randint, randrange; return randint(20.0, 60 / 3) == randrange(20, 21.0, 1.0)',
    'import random; return random.Random(1).randint(2.0, 2) == 2',
    'from random import sample; return sorted(sample({1, 2}, 2) + sample({3: 0}.keys(), k=1)) == [1, 2, 3]',
    'import random; t = [1]; random.shuffle(t, random.random); return t == [1]',
    'import datetime, random; random.seed(datetime.datetime.now()); random.seed((1, 2)); return True',
    'from math import factorial; return factorial(10 / 2) == 120',
    'from fractions import gcd; return gcd(4, 6) == 2',
    'from collections import Iterable; return isinstance([], Iterable)',
    'import unittest; unittest.TestCase().assertEquals(1, 1); return True',
    'open("x", "w").write("a"); return open("x", "rU").read() == "a"',
  ];
  const said = (await outcomesOf(bodies)).map(({ result, error }, n) => [
    bodies[n],
    error ?? result,
  ]);
  expect(said).toEqual(bodies.map((body) => [body, true]));
});

test('what no Python accepts is still refused, in words that name nothing of ours', async () => {
  const outcomes = await outcomesOf([
    'import random; random.randint(0, 2.5)',
    'import random; random.seed(1, 2, 3)',
    'import sys; sys.stdout.write(3)',
    'import sys; sys.stdout.ecrire',
    'input("a", "b")',
    'import time; time.sleep()',
    'import turtle; turtle.Turtle()[0] + [].index(turtle.Turtle())',
    'import turtle; raise ValueError(turtle.Turtle())',
    'from turtle import avancer',
    'from random import hasard',
    'import pygame; pygame.x << 1',
    'import turtle; turtle.forward()',
    'import os; os.path.exists()',
    'import getpass; getpass.getpass(1, 2, 3)',
    'import pathlib; open(pathlib.Path.home() / "scores.txt")',
    'import os, platform, socket; raise ValueError(platform.platform(), socket.gethostname(), *os.environ.values())',
  ]);
  for (const { error } of outcomes) {
    expect(error.message).not.toMatch(
      /sandbox|_runtime|\b_[a-zA-Z]|Dummy|\/lib\/|<locals>|Navigator|pyodide|[eE]mscripten|wasm/,
    );
  }
});

test('a program can pickle objects of its own classes', async () => {
  const source = 'import pickle\nclass A: n = 1\ndef f(): return pickle.loads(pickle.dumps(A())).n';
  const sandbox = await open({ 'main.py': `import outil\n${source}`, 'outil.py': '' }, ['f']);
  const { result, error } = await sandbox.call({ name: 'f' });
  expect(error ?? result).toBe(1);
});

test('packages hold their modules', async () => {
  const sandbox = await open(
    {
      'main.py': `from outils import reglages, NOM
from outils.dessin import formes
import outils.reglages, autre.reglages
def f(): return NOM, reglages.N, formes.M, outils.NOM, outils.reglages.N, autre.reglages.N`,
      'outils/__init__.py': 'NOM = "o"',
      'outils/reglages.py': 'N = 1\nif __name__ == "__main__": N = 0',
      'outils/dessin/__init__.py': '',
      'outils/dessin/formes.py': 'from .. import reglages\nM = reglages.N + 1',
      'autre/reglages.py': 'N = 3',
    },
    ['f'],
  );
  const { result, error } = await sandbox.call({ name: 'f' });
  expect(error ?? result).toEqual(['o', 1, 2, 'o', 1, 3]);
});

test('classes and methods are found, and a syntax error costs one method', async () => {
  const sandbox = await open(
    `class Base:
  def est_vide(self): return True
class pile(Base):
  """Une pile."""
  def __init__(self): self.t = []
  def empiler(self, x)
    self.t.append(x)
  def dépiler(self): return 1
  def sommet(self): pass
  def taille(self):
    break
class File(Base):
  def enfiler(self, x): ...
def f(): return pile().dépiler(), pile().t
def g(): pile().empiler(1)`,
    [
      'f',
      'g',
      'Pile',
      'File',
      'File.est_vide',
      ...['empiler', 'depiler', 'sommet', 'taille'].map((name) => `Pile.${name}`),
    ],
  );
  const found = [...sandbox.program.functions].map(([id, { stub, syntaxError }]) => [
    id,
    syntaxError?.line ?? stub,
  ]);
  expect(Object.fromEntries(found)).toEqual({
    ...{ f: false, g: false, Pile: false, File: true, 'File.est_vide': false },
    ...{ 'Pile.empiler': 6, 'Pile.depiler': false, 'Pile.sommet': true, 'Pile.taille': 11 },
  });
  expect((await sandbox.call({ name: 'f' })).result).toEqual([1, []]);
  expect((await sandbox.call({ name: 'g' })).error).toMatchObject({ kind: 'syntax', line: 6 });
});

test('a whole program is run from its start, up to the first unanswered question', async () => {
  const modules = {
    'player.py': `from _runtime.script import run_script
def play(program, answers):
    left = iter(answers)
    run = run_script(program, lambda screen: next(left, None), steps=5000)
    return run.screens, run.ending`,
  };
  const sandbox = await open(
    {
      'jeu.py': `from compte import vus
while True:
    try: mot = input(f"{len(vus)} ? ")
    except: continue
    vus.append(mot); print(1 // int(mot))
    if mot == "2": exit()
    while mot == "3": pass`,
      'compte.py': 'vus = []',
    },
    [],
    { trusted: { modules } },
  );
  const play = async (...answers) => (await sandbox.run('player.play', answers)).value;
  expect(await play('1')).toEqual([['0 ? ', '1\n1 ? '], 'asking']);
  expect(await play('2')).toEqual([['0 ? ', '0\n'], 'exit']);
  expect([(await play('0'))[1], (await play('3'))[1]]).toEqual(['crash', 'budget']);
});
