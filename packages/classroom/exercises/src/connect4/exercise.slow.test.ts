import { grade } from '@nsi/grader';
import { Sandbox } from '@nsi/sandbox';
import { expect, onTestFinished, test } from 'vitest';
import { connect4 } from '../index';

const [plain, upward, lettered] = connect4.solutions;
const display = (body) => `${plain}\ndef affiche_grille(grille):\n${body}`;
const HEADER = '    print(*range(1, 8))\n';
const withCells = (
  empty,
  red,
  yellow,
) => `${plain.replace('[0] * 7', `[${empty}] * 7`).replace('== 0:', `== ${empty}:`)}
def affiche_grille(grille):
${HEADER}    for ligne in grille:
        for case in ligne:
            if case == ${red}: print("R", end=" ")
            elif case == ${yellow}: print("J", end=" ")
            else: print(".", end=" ")
        print()
`;

/** What a pupil wrote, and the tasks that she fails. `?` flags the copy for review. */
const COPIES = {
  'emoji discs, and two spaces for an empty cell': [
    display(
      `    print("1️⃣2️⃣3️⃣4️⃣5️⃣6️⃣7️⃣")\n    for l in grille: print("".join(["  ", "🔴", "🟡"][c] for c in l))`,
    ),
    '',
  ],
  'raw rows, with players 1 and -1': [
    `${display(`${HEADER}    for l in grille: print(l)`).replace('def affiche', 'JAUNE = -1\ndef affiche')}`,
    '',
  ],
  'tall coloured cells under a title, with row numbers': [
    display(`    from termcolor import colored
    print("\\033[2J\\033[HPuissance 4\\n     " + "    ".join("1234567"))
    for n, l in enumerate(grille):
        for _ in range(2): print(n, *[colored("####", ["white", "red", "yellow"][c]) for c in l], sep="|")`),
    '',
  ],
  'a screen cleared with blank lines': [
    display(`    print("\\n" * 100)\n${HEADER}    for l in grille: print(*l)`),
    '',
  ],
  'the two diagonals swapped': [
    plain.replace(/(de|a)scendant/g, (_, way) => `${way === 'a' ? 'de' : 'a'}scendant`),
    'alignement_descendant alignement_ascendant',
  ],
  'a display upside down': [
    display(`${HEADER}    for l in grille[::-1]: print(*l)`),
    'affiche_grille',
  ],
  'a display in a mirror': [
    display(`${HEADER}    for l in grille: print(*l[::-1])`),
    'affiche_grille',
  ],
  'a display on one line': [
    display(`${HEADER}    for l in grille: print(*l, end=" ")`),
    'affiche_grille',
  ],
  'a display that never clears its line': [
    display(
      `${HEADER}    s = ""\n    for l in grille:\n        for c in l: s += "xRJ"[c]\n        print(s)`,
    ),
    'affiche_grille',
  ],
  'a display with one symbol for both players': [
    display(`${HEADER}    for l in grille: print(*["xRR"[c] for c in l])`),
    'affiche_grille',
  ],
  'a display with no column numbers': [
    display('    for l in grille: print(*l)'),
    'affiche_grille ?',
  ],
  'letters for players': [withCells('" "', '"X"', '"O"'), ''],
  'players 0 and 1 on cells of -1': [withCells(-1, 0, 1), ''],
  'players 1 and -1': [withCells(0, 1, -1), ''],
  'booleans for players': [withCells('None', 'True', 'False'), ''],
  'words for players and letters for discs, with no place_pion to show it': [
    `${withCells('"."', '"R"', '"J"')
      .replace('def place_pion(', 'def z(unused, ')
      .replace('case == joueur', 'case == {"rouge": "R", "jaune": "J"}[joueur]')}`,
    'place_pion',
  ],
  'players 1 and 5': [withCells(0, 1, 5), '?'],
  "'1' for 1 in the display": [withCells(0, '"1"', 2), 'affiche_grille'],
  'letters, with a syntax error in the two functions that show them': [
    lettered
      .replace(
        'def place_pion(grille, joueur, colonne):',
        'def place_pion(grille, joueur, colonne)',
      )
      .replace('def genere_grille():', 'def genere_grille()'),
    'genere_grille place_pion',
  ],
  'row 0 at the bottom, with a helper that never ends': [
    `${upward}\ndef est_jouable(grille, colonne):\n    while True:\n        try: pass\n        except: pass`,
    'est_jouable',
  ],
  'row 0 at the bottom, with the diagonals as in memory': [
    upward
      .replace('-1, 1, joueur', '+1, 1, joueur')
      .replace('colonne, 1, 1, joueur', 'colonne, -1, 1, joueur'),
    'alignement_descendant alignement_ascendant',
  ],
  'a grid of 1s': [plain.replace('[0] * 7', '[1] * 7'), 'genere_grille'],
  'a grid of -1s': [plain.replace('[0] * 7', '[-1] * 7'), 'genere_grille'],
  'discs that stay at the top': [plain.replace('range(5, -1, -1)', 'range(6)'), 'est_jouable'],
  'exactly four round the disc, so that five is no win': [
    upward.replace('total >= 4', 'total == 4'),
    'alignement_ligne alignement_descendant alignement_ascendant',
  ],
  'a helper left out, and a helper that fills the memory': [
    `${plain.replace('def est_jouable(', 'def z(unused, ').replace('    return grille, ligne', '    affiche_grille(grille)\n    return grille, ligne')}
def affiche_grille(grille):
    while True: grille.append([0] * 10**6)`,
    'affiche_grille est_jouable',
  ],
  'only the row returned': [plain.replace('return grille, ligne', 'return ligne'), 'place_pion ?'],
  'a grid from numpy': [
    `import numpy\n${plain.replace('[[0] * 7 for _ in range(6)]', 'numpy.zeros((6, 7))')}`,
    'genere_grille ?',
  ],
};

test.each(Object.entries(COPIES))('%s', async (name, [source, verdict]) => {
  const { copies } = await grade(connect4, [{ name, files: { 'p4.py': source } }]);
  const [{ tasks, review }] = copies;
  const failed = tasks.filter(({ status }) => status !== 'passed').map(({ id }) => id);
  expect([...failed, ...(review ? ['?'] : [])].join(' ')).toBe(verdict);
});

test('where the first column cannot be told, an assert suits either', async () => {
  const mute = `${plain}
def est_jouable(grille, colonne): print(5)
def place_pion(grille, joueur, colonne): return grille, 5
def alignement_colonne(grille, colonne, joueur): return False
def alignement_ascendant(grille, ligne, colonne, joueur): print("non")`;
  const fromOne = plain
    .replace(/def (est_jouable|alignement_\w+)\(.*colonne.*\n/g, '$&    colonne -= 1\n')
    .replace('[colonne] = joueur', '[colonne - 1] = joueur');
  const { copies } = await grade(connect4, [{ name: 'a', files: { 'p4.py': mute } }]);
  const failed = copies[0].tasks.filter(({ status }) => status === 'failed');
  expect(failed).toHaveLength(4);
  expect(failed[0].counterexample.call).toBe('est_jouable(grille, 1)');
  expect(failed[0].counterexample.picture).toMatch(/^0 1 2 3 4 5 6\n[^]*colonne 1\.$/);
  const functions = failed.map(({ id }) => id);
  for (const right of [plain, fromOne]) {
    const sandbox = await Sandbox.open({ 'p4.py': right }, { functions });
    onTestFinished(() => sandbox.close());
    for (const { id: name, counterexample } of failed) {
      const { assertion: source } = counterexample;
      expect(source).toContain('assert ');
      expect((await sandbox.call({ name, source })).error, source).toBeUndefined();
    }
  }
});
