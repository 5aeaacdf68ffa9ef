// Every exercise has a page that passes a right program, and that gives none away.
import { readFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { pupilPage } from '@nsi/desk';
import { exercises } from '@nsi/exercises';
import { readPythonAssets } from '@nsi/sandbox';
import { expect, test } from 'vitest';
import { click, download, expectText, nsi, scratch, upload, visit } from './browser';
import { DOUBLE, folderOf, SIGN, SOLUTION, unzip } from './class';
import { check, openFiles, pageOf, squeezed, unpacked, workOn } from './pupil';

const text = (path) => readFile(path, 'utf8');
const contentOf = async (path) => squeezed(unpacked(await text(path)));
const example = (name) => text(new URL(`../../../../examples/classroom/${name}`, import.meta.url));

/** Shows only the first difference: that of two whole pages would take minutes to print. */
function expectSame(a, b) {
  let at = 0;
  while (at < a.length && a[at] === b[at]) at++;
  expect(a.slice(at, at + 200)).toBe(b.slice(at, at + 200));
}

/** Each run of three lines. */
function passagesOf(source) {
  const lines = source.split('\n').filter((line) => line.trim() !== '');
  return lines.slice(2).map((_, index) => squeezed(lines.slice(index, index + 3).join('')));
}

function answersOf({ solutions, faults, python }) {
  const checks = Object.values(python?.source.files ?? {}).flatMap(
    (source) => source.match(/^def test_.*(\n+ .*)+/gm) ?? [],
  );
  return [...solutions, ...faults.map(({ source }) => source), ...checks].flatMap(passagesOf);
}

async function exported(files, ...flags) {
  const folder = await folderOf(files);
  const main = `${folder}/${Object.keys(files)[0]}`;
  await nsi('exercise', 'export', main, '--out', `${folder}/sujet`, ...flags);
  return `${folder}/sujet/verifier.html`;
}

test('the search for answers finds those that the desk holds, and what it packs', async () => {
  const desk = await contentOf(scratch('nsi.html'));
  const answers = [...answersOf(exercises.maze), ...answersOf(exercises.pong)];
  expect(answers.filter((passage) => !desk.includes(passage))).toEqual([]);
  expect(desk).toContain(squeezed('Ce navigateur garde votre travail'));
});

test('what a page packs is Python as it was installed', async () => {
  const html = await text(await pageOf(exercises.pong));
  const assets = await readPythonAssets();
  const packed = [...html.matchAll(/<script type="application\/gzip" data-name="(.*?)">([^<]*)/g)];
  expect(packed.map(([, name]) => name)).toEqual(Object.keys(assets).map((n) => `python/${n}`));
  for (const [, name, content] of packed) {
    const bytes = gunzipSync(Buffer.from(content, 'base64'));
    expect(bytes.equals(assets[name.replace('python/', '')])).toBe(true);
  }
});

test.each(Object.values(exercises))('$id holds no answer, and passes one', async (exercise) => {
  const path = await pageOf(exercise, { locale: 'en' });
  expect(basename(path)).toBe('check.html');
  const content = await contentOf(path);
  const stubs = exercise.tasks.map(({ stub = '' }) => stub);
  const given = squeezed([exercise.given, JSON.stringify(exercise.starter), ...stubs].join(''));
  const isSignature = (passage) => /^def\w+\([\w,]*\):$/.test(passage);
  const answers = answersOf(exercise).filter((one) => !given.includes(one) && !isSignature(one));
  expect(answers.length).toBeGreaterThan(20);
  expect(answers.filter((passage) => content.includes(passage))).toEqual([]);

  const page = await workOn(path);
  await openFiles(page, { 'juste.py': exercise.solutions[0] });
  const all = exercise.tasks.map(({ id }) => [id, 'passed']);
  expect(await check(page)).toEqual(Object.fromEntries(all));
  await expectText(page, `Passed: ${all.length} of ${all.length}`);
});

test('an exercise in JavaScript has no page, even under an id of the catalogue', async () => {
  expect(await pupilPage({ ...exercises.connect4 })).toBeUndefined();
});

test('the command’s page has the Run, the names and the points', async () => {
  const flags = '--stage 2 --rename est_jouable=ligne_libre --points place_pion=41';
  await nsi('exercise', 'export', 'connect4', '--out', 'run2', ...flags.split(' '));
  const page = await workOn(scratch('run2', 'verifier.html'));
  await expectText(page, 'ligne_libre(grille, colonne)', '.statement');
  await expectText(page, '41 points', '.statement');
  const statuses = { genere_grille: 'passed', affiche_grille: 'passed', place_pion: 'passed' };
  const source = exercises.connect4.solutions[0].replaceAll('est_jouable', 'ligne_libre');
  await openFiles(page, { 'p4.py': source });
  expect(await check(page)).toEqual({ ...statuses, ligne_libre: 'passed' });
});

const WITH_SECRETS = `"""Des <b>mots</b> </script>"""
from outils import nettoie
from reserve import SECRET_DU_MODULE

def mots():
    """Les mots de mots.txt, passés par nettoie.

    >>> mots()
    ['un', 'deux']
    >>> nettoie(' a ')
    'a'
    """
    secret_du_corrige = open('mots.txt')  # secret du commentaire
    return [nettoie(ligne) for ligne in secret_du_corrige]

def compte(lettre):
    """
    >>> compte('u')
    2
    """
    return secret_de_l_aide(lettre)

def secret_de_l_aide(lettre):
    return ''.join(mots()).count(lettre)

POINTS = {'mots': 1, 'compte': 1}
SECRET_DES_CAS = ['secret du cas', open('secret.txt').read(), SECRET_DU_MODULE]

def test_compte():
    """Secret du test."""
    assert [compte(cas) for cas in SECRET_DES_CAS] == [0, 0, 0], 'secret du message'

assert 'secret de l’assertion' not in mots()
`;

test('of a solution, the page has the examples and what is given, and nothing else', async () => {
  const files = {
    'corrige.py': WITH_SECRETS,
    'outils.py': 'def nettoie(texte):\n    return texte.strip()  # outil fourni aux élèves\n',
    'reserve.py': 'SECRET_DU_MODULE = "secret de la réserve"\n',
    'mots.txt': 'un\ndeux\n',
    'secret.txt': 'secret du fichier, qui ne sert qu’aux tests',
  };
  const path = await exported(files, '--rename', 'compte=combien');
  const content = await contentOf(path);
  expect(content).toContain(squeezed('outil fourni aux élèves'));
  expect(content.match(/secret_?(d[eu]|\.txt).{20}/gi)).toBeNull();

  const page = await workOn(path);
  await expectText(page, 'Des <b>mots</b> </script>', 'h1');
  const count = 'def combien(l):\n    return sum(mot.count(l) for mot in mots())\n';
  const words = `from outils import *\n${count}def mots():\n    return `;
  await openFiles(page, { 'a.py': `${words}[]\n` });
  expect(await check(page)).toEqual({ mots: 'failed', combien: 'waiting' });
  await openFiles(page, { 'b.py': `${words}[nettoie(m) for m in open('mots.txt')]\n` });
  expect(await check(page)).toEqual({ mots: 'passed', combien: 'passed' });
  await click(page, 'outils.py');
  await expectText(page, 'outil fourni aux élèves', '.cm-content[contenteditable=false]');
  await click(page, 'mots.txt');
  await expectText(page, 'un deux', '.cm-content');
});

test('given code is not said to stand for a task that has no example', async () => {
  const source = `FOURNI = ['arrondi']
def arrondi(x):
    return round(x, 1)
def double(x):
    """
    >>> double(1)
    2
    """
    return 2 * x
def triple(x):
    return 3 * x
assert triple(2) == 6
`;
  const page = await workOn(await exported({ 'corrige.py': source }));
  expect(await check(page)).toEqual({ double: 'missing', triple: 'missing' });
  expect(await page.locator('.results-pane').innerText()).not.toContain('arrondi');
});

test('a class, whose methods wait for one another', async () => {
  const source = await example('pile.py');
  const path = await exported({ 'corrige_pile.py': source });
  expect(await contentOf(path)).not.toMatch(/self\._elements|test_depiler/);
  const page = await workOn(path);
  await openFiles(page, { 'pile.py': source.replace('append(element)', 'clear()') });
  expect(await check(page)).toMatchObject({
    'Pile.est_vide': 'passed',
    'Pile.empiler': 'failed',
    'Pile.depiler': 'waiting',
  });
});

test('a solution that an engine checks', async () => {
  const path = await exported({ 'corrige.py': await example('ligne_libre.py') });
  expect(await contentOf(path)).not.toMatch(/landing_row|reversed\(range\(len\(grille/);
  const page = await workOn(path);
  await openFiles(page, {
    'a.py': 'def ligne_libre(g, c):\n    return sum(not l[c] for l in g) - 1',
  });
  expect(await check(page)).toEqual({ ligne_libre: 'passed' });
});

test('the desk writes the command’s page, without the book’s seed', async () => {
  const desk = await visit(scratch('nsi.html'));
  await upload(desk, 'Ouvrir mon corrigé', { 'corrige.py': SOLUTION });
  const path = await download(desk, 'Page de l’élève');
  expectSame(
    await text(path),
    await text(await exported({ 'corrige.py': SOLUTION }, '--stage', '1')),
  );
  const handouts = await unzip(await download(desk, 'Télécharger le sujet'));
  expectSame(handouts['verifier.html'], await text(path));

  const page = await workOn(path);
  await openFiles(page, { 'a.py': DOUBLE + SIGN });
  expect(await check(page)).toEqual({ double: 'passed', signe: 'untried' });
  await expectText(page, 'Sans exemple à essayer : 1');
});

test('the desk writes it for the catalogue too', async () => {
  const desk = await visit(scratch('nsi.html'));
  await click(desk, /^Puissance 4 \d/);
  const path = await download(desk, 'Page de l’élève');
  expectSame(await text(path), await text(await pageOf(exercises.connect4, { stage: 3 })));
});
