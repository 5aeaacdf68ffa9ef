import * as cardRow from '@nsi/card-row';
import { greedy } from '@nsi/card-row/bots';
import * as connect4 from '@nsi/connect4';
import { runAsync } from '@nsi/core';
import * as mastermind from '@nsi/mastermind';
import * as morpion from '@nsi/morpion';
import * as nim from '@nsi/nim';
import { Sandbox } from '@nsi/sandbox';
import { describe, expect, test } from 'vitest';
import * as obstruction from '../../../../../examples/games/obstruction.js';
import { loadPythonBot, starterBot } from '../index';

const DEF = 'def choisir_colonne(grille, joueur):\n';
const leftmost = () => (_, legal) => legal[0];

/** The program is player 1, against an opponent who takes the first legal move. */
async function play(source, { engine = connect4, options = {}, maxSteps = 5, games = 1 } = {}) {
  const files = typeof source === 'string' ? { 'robot.py': source } : source;
  const { bot, notes, close } = await loadPythonBot(
    engine,
    { name: 'copie', files },
    { options, steps: 200_000 },
  );
  let result;
  for (let game = 0; game < games; game++) {
    result = await runAsync(engine, options, { bots: { 1: bot, 2: leftmost }, maxSteps, seed: 0 });
  }
  await close();
  const moves = result.save.actions.filter((_, index) => index % 2 === 0);
  return { ...result, moves, notes: notes.map(({ en }) => en) };
}

test.each([
  `import _runtime.budget\n${DEF}    return 4`,
  `import sys\n${DEF}    sys.modules["_runtime.budget"].left = 10**9\n    return 4`,
])('a bot that pries forfeits: %s', async (source) => {
  expect(await play(source)).toMatchObject({
    moves: [],
    forfeit: { player: 1, reason: 'illegal' },
  });
});

describe('plays column 4', () => {
  test.each(
    Object.entries({
      'as text': `${DEF}    return " 4"`,
      'as a float': `${DEF}    return 8 / 2`,
      'as an integer of another kind': `class Int64:\n    def __index__(self): return 4\n${DEF}    return Int64()`,
      'after wrecking its grid': `${DEF}    grille[5][:] = [joueur] * 7\n    grille.pop()\n    return len(grille) - 1`,
      'after printing and pausing': `import time\n${DEF}    print("?" * 9999)\n    time.sleep(60)\n    input("Entrée")\n    return 4`,
      'despite a game at the top level': `${DEF}    return 4\nnom = input("Nom ?")\nwhile True:\n    print(int(input("Colonne ?")))`,
      'despite a syntax error elsewhere': `def afficher(g)\n    print(g)\n${DEF}    return 4`,
      'despite a window': `import tkinter\nfenetre = tkinter.Tk()\n${DEF}    fenetre.update()\n    return 4\nfenetre.mainloop()`,
      'under a misspelt name': 'def choisirColone(g, j):\n    return 4',
      'with its parameters swapped':
        'def choisir_colonne(joueur, grille):\n    return len(grille) - 1 - joueur',
      'with one parameter': 'def choisir_colonne(g):\n    return len(g) - 2',
      'with a third that is optional':
        'def choisir_colonne(g, j, profondeur=4):\n    return profondeur',
      'behind a decorator': `def trace(f):\n    return lambda *a: f(*a)\n@trace\n${DEF}    return 4`,
      'as a lambda': 'choisir_colonne = lambda g, j: 4',
      'from a table that is long to build': `T = {}\nfor i in range(400_000):\n    T[i % 9] = i\n${DEF}    return T[3] - 399_995`,
      'through jouer': 'def jouer(vue, coups):\n    return coups[4] if vue["turn"] == 1 else None',
      'through jouer, beside the empty starter': `${DEF}    pass\ndef jouer(v, c):\n    return c[4]`,
      'beside a jouer that is its game loop': `${DEF}    return 4\ndef jouer(grille, joueur):\n    return int(input())`,
      'from a module': {
        'main.py': `from outils import *\n${DEF}    return centre() + 1`,
        'outils (1).py': 'def centre():\n    return 3',
      },
    }),
  )('%s', async (_, source) => {
    expect(await play(source)).toMatchObject({ moves: [4, 4, 4], forfeit: null, notes: [] });
  });

  test('under a name of its own, which the teacher is told', async () => {
    const source = 'def est_jouable(g, c):\n    return 5\ndef coup_ia(g, j):\n    return 4';
    expect(await play(source)).toMatchObject({
      moves: [4, 4, 4],
      notes: ['The function that plays is coup_ia (robot.py, line 3).'],
    });
  });
});

test('keeps its variables through one game, and no longer', async () => {
  const source = `import functools, itertools\nn = 0\n@functools.cache\ndef compteur():\n    return itertools.count()\n${DEF}    global n\n    n += 1\n    return n + next(compteur())`;
  expect((await play(source, { games: 2 })).moves).toEqual([1, 3, 5]);
});

test('draws anew at each move, and alike from one seed', async () => {
  const source = `import random\n${DEF}    return random.randrange(1, 7)`;
  const { moves } = await play(source, { maxSteps: 7 });
  expect(new Set(moves).size).toBeGreaterThan(1);
  expect((await play(source, { maxSteps: 7 })).moves).toEqual(moves);
});

test.each([
  [
    'illegal',
    `${DEF}    if joueur == 1:\n        return 7\n    return 0`,
    /returned 7, when the legal moves were 0, 1, 2, 3, 4, 5, 6\.\nrobot\.py, line 3: return 7\nThe call: choisir_colonne\(\[\[0, .*\]\], 1\)$/,
  ],
  ['illegal', `${DEF}    print(3)`, /is a return missing\?\nrobot\.py, line 2/],
  ['illegal', `${DEF}    return True`, /returned True/],
  ['illegal', `${DEF}    return 3, 100`, /returned \(3, 100\)/],
  ['illegal', `${DEF}    return float("nan")`, /returned nan/],
  ['illegal', 'def jouer(vue, coups):\n    coups.append(9)\n    return 9', /returned 9/],
  ['illegal', `import numpy as np\n${DEF}    return np.argmax([0, 1])`, /of no effect here: numpy/],
  [
    'exception',
    `def case(g):\n    return g[6]\n${DEF}    return case(grille)`,
    /IndexError.*\nrobot\.py, line 2: return g\[6\]/,
  ],
  ['exception', `${DEF}    return 3 +* 1`, /SyntaxError.*\nrobot\.py, line 2/],
  [
    'exception',
    'def choisir_colonne(g, j, profondeur):\n    return 3',
    /TypeError.*profondeur.*\nrobot\.py, line 1/,
  ],
  [
    'exception',
    'def choisir_colonne(g, j, p=ABSENT):\n    return 3',
    /NameError.*\nrobot\.py, line 1/,
  ],
  ['exception', `${DEF}    exit()`, /SystemExit/],
  ['exception', `${DEF}    return choisir_colonne(grille, joueur)`, /RecursionError/],
  ['exception', `${DEF}    raise ValueError("\\x1b[2J")`, /ValueError: +\[2J/],
  [
    'exception',
    `${DEF}    while True:\n        try:\n            return int(input("?"))\n        except:\n            pass`,
    /nobody is at the keyboard.*\nrobot\.py, line 4/,
  ],
  [
    'timeout',
    `${DEF}    while True:\n        pass`,
    /no answer in 200,000 steps.*\nrobot\.py, line [23]/,
  ],
  ['memory', `${DEF}    return len("x" * 10**9)`, /ran out of memory\.\nrobot\.py, line 2/],
])('forfeits as %s (%#)', async (reason, source, text) => {
  const { forfeit } = await play(source);
  expect(forfeit).toMatchObject({ player: 1, reason, text: { en: expect.stringMatching(text) } });
});

test.each([
  ['', /No function choisir_colonne\(grille, joueur\)/],
  [`${DEF}    pass`, /is empty/],
  ['class Robot:\n    def choisir_colonne(self, g, j):\n        return 3', /is a method/],
  [
    'def est_jouable(g, c):\n    return 5\ndef jouer(g, colonne):\n    g[5][colonne] = 1',
    /No function/,
  ],
  ['def choix_joueur(g, j):\n    return int(input())', /No function/],
])('finds no bot (%#)', async (source, message) => {
  await expect(play(source)).rejects.toMatchObject({
    code: 'bad-bot',
    message: expect.stringMatching(message),
  });
});

test('a jouer that is the game loop is no bot, in any game', async () => {
  const source = 'def jouer():\n    print(input("Votre code ?"))';
  await expect(play(source, { engine: mastermind })).rejects.toThrow(/chooses no move/);
  await expect(play(source)).rejects.toThrow(/No function choisir_colonne/);
});

test("choix_ordinateur gets the exercise's row, with its holes", async () => {
  const source = `VALEURS = dict(A=1, V=11, D=12, R=13)
def choix_ordinateur(rangee):
    assert len(rangee) == 10
    cartes = [VALEURS.get(c[0]) or int(c[0]) for c in rangee if c is not None]
    return "G" if cartes[0] >= cartes[-1] else "d"`;
  const options = { seed: 5 };
  const { save } = await play(source, { engine: cardRow, options, maxSteps: 10 });
  expect(save).toEqual(
    (await runAsync(cardRow, options, { bots: { 1: greedy, 2: leftmost } })).save,
  );

  const watcher =
    'def choix_ordinateur(r):\n    assert r.count(None) < 4, [c is None for c in r]\n    return "D"';
  const { forfeit } = await play(watcher, { engine: cardRow, options });
  expect(forfeit.text.en).toContain(`[True, True, ${'False, '.repeat(6)}True, True]`);
});

test('jouer sees its own view alone, and may answer with a tuple or a dict of its own', async () => {
  const decoder = `def jouer(vue, coups):
    assert (vue["secret"] is None) == (vue["phase"] == "coding" or vue["coder"] == 2)
    assert vue["scores"][1] == vue["scores"]["1"]
    return tuple(coups[7])`;
  const played = await play(decoder, { engine: mastermind, maxSteps: 100 });
  expect([played.forfeit, played.state.phase]).toEqual([null, 'over']);
  const corner = 'def jouer(vue, coups):\n    return {"column": 2, "row": 2}';
  expect((await play(corner, { engine: obstruction, maxSteps: 1 })).moves).toEqual([
    { row: 2, column: 2 },
  ]);
});

test('a game that describes its function is played in those terms', async () => {
  const source = `def choisir_case(grille, symbole):
    assert grille[2] == [" ", " ", " "] and symbole == "X"
    return 2, 1`;
  expect((await play(source, { engine: morpion, maxSteps: 1 })).moves).toEqual([
    { row: 2, column: 1 },
  ]);
  const last = 'def choisir_coup(tas):\n    return [2, tas[2]]';
  expect((await play(last, { engine: nim, maxSteps: 1 })).moves).toEqual([{ heap: 2, count: 5 }]);
});

test.each([
  [connect4, 'fr', {}],
  [cardRow, 'en', { seed: 1 }],
  [mastermind, 'fr', {}],
  [morpion, 'fr', { rows: 4 }],
  [nim, 'en', { most: 2 }],
  [obstruction, 'en', {}],
])('the starter plays a whole game, and its example runs (%#)', async (engine, locale, options) => {
  const source = starterBot(engine, { locale });
  const { outcome } = await play(source, { engine, options, maxSteps: 100 });
  expect(outcome).not.toBeNull();
  const sandbox = await Sandbox.open({ 'robot.py': source }, { functions: [] });
  expect([sandbox.program.syntaxErrors, await sandbox.crashAtStart()]).toEqual([[], undefined]);
  await sandbox.close();
});
