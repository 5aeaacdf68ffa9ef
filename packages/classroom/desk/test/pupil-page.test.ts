// The pupil's page, as she uses it.
import { copyFile, readFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { exercises } from '@nsi/exercises';
import { beforeAll, expect, test } from 'vitest';
import { click, download, expectAccessible, expectText, nsi, PHONE, upload } from './browser';
import { drop, folderOf, stored, unzip } from './class';
import { check, enter, openFiles, pageOf, statuses, workOn } from './pupil';

const GRID = 'def genere_grille():\n    return [[0] * 7 for _ in range(6)]\n';
const PLAYABLE = `def est_jouable(grille, colonne):
    return sum(ligne[colonne] == 0 for ligne in grille) - 1
`;
const DISC = `def place_pion(grille, joueur, colonne):
    ligne = est_jouable(grille, colonne)
    if ligne >= 0:
        grille[ligne][colonne] = joueur
    return grille, ligne
`;

const SIGNATURE = '\n# nsi, élève : Léa Martin\n';

const editor = (page) => page.getByRole('textbox');
const expectCode = (page, code) => expectText(page, code, '.cm-content');
const expectFiles = (page, names) =>
  expect.poll(() => page.locator('.files button:not(:has(svg))').allInnerTexts()).toEqual(names);

let connect4;
beforeAll(async () => {
  connect4 = await pageOf(exercises.connect4, { stage: 2 });
});

test('by keyboard alone: she types, checks, goes to the fault and saves', async () => {
  const page = await workOn(connect4);
  const { keyboard } = page;
  const tabTo = async (control) => {
    for (let presses = 0; !(await control.evaluate((one) => one.matches(':focus'))); presses++) {
      expect(presses).toBeLessThan(40);
      await keyboard.press('Escape');
      await keyboard.press('Tab');
    }
  };
  await expectText(page, 'genere_grille()', '.statement');
  await expectCode(page, '# Puissance 4');
  await page.locator('.cm-content:focus').waitFor();
  await expectAccessible(page);
  await keyboard.press('Control+Enter');
  expect(new Set(Object.values(await statuses(page)))).toEqual(new Set(['missing']));

  await tabTo(editor(page));
  await keyboard.press('Control+a');
  await keyboard.type('# été\ndef genere_grille():\nreturn [[0] * 7] * 6');
  await expectText(page, 'Le programme a changé depuis');
  await keyboard.press('Control+Enter');
  await expectText(page, 'Erreur probable', '.verdict.failed');
  await expectAccessible(page);
  await tabTo(page.getByRole('button', { name: 'ligne 2' }));
  await keyboard.press('Enter');
  await page.locator('.cm-content:focus').waitFor();
  await keyboard.type('\n');

  await expectText(page, 'pas encore enregistré');
  const [file] = await Promise.all([page.waitForEvent('download'), keyboard.press('Control+s')]);
  expect([file.suggestedFilename(), await readFile(await file.path(), 'utf8')]).toEqual([
    'Léa Martin - connect4.py',
    `# été\n\ndef genere_grille():\n    return [[0] * 7] * 6${SIGNATURE}`,
  ]);
  await expectText(page, 'Ce navigateur garde votre travail');
});

test('a function waits for its helper; a loop or a memory bomb costs only its task', async () => {
  const page = await workOn(connect4);
  const loop = 'def est_jouable(grille, colonne):\n    while True:\n        pass\n';
  const bomb =
    'def affiche_grille(g):\n    t = []\n    while True:\n        t.append("x" * 10**8)\n';
  await openFiles(page, { 'a.py': GRID + loop + bomb + DISC });
  expect(await check(page)).toEqual({
    genere_grille: 'passed',
    affiche_grille: 'failed',
    est_jouable: 'failed',
    place_pion: 'waiting',
  });
  for (const words of ['boucle sans fin', 'épuise la mémoire', 'En attente de est_jouable.']) {
    await expectText(page, words, '.verdict');
  }
  await expectAccessible(page);

  // No step is counted inside the regular expression.
  const stuck = 'import re\ndef genere_grille():\n    re.match("(a+)+b", "a" * 99)\n';
  await openFiles(page, { 'b.py': stuck });
  await click(page, 'Vérifier');
  await click(page, 'Arrêter');
  await openFiles(page, { 'c.py': GRID + PLAYABLE + DISC });
  expect(await check(page)).toMatchObject({ est_jouable: 'passed', place_pion: 'passed' });
});

test('her work survives a reload, shows in a second tab, and follows her to the next Run', async () => {
  const path = await pageOf(exercises.connect4, { stage: 1 });
  const page = await workOn(path);
  const reload = async () => {
    await stored(page);
    await page.reload();
    await enter(page);
  };
  await editor(page).fill('premier = 1');
  await reload();
  await expectCode(page, 'premier = 1');
  const other = await page.context().newPage();
  await other.goto(page.url());
  await editor(await enter(other)).fill('second = 2');
  await expectCode(page, 'second = 2');

  await copyFile(connect4, path);
  await reload();
  await expectText(page, 'place_pion', '.statement');
  await expectCode(page, 'second = 2');
  await expectCode(page, 'def place_pion(');
  expect(await editor(page).innerText()).not.toContain('def genere_grille');
  await copyFile(await pageOf(exercises.maze), path);
  await reload();
  await expectFiles(page, ['maze.py']);
});

test('she is told when the browser keeps nothing', async () => {
  const page = await workOn(connect4);
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await editor(page).fill('x = 1');
  await expectText(page, 'refuse de garder votre travail');
  expect(await readFile(await download(page, 'Enregistrer'), 'utf8')).toBe(`x = 1${SIGNATURE}`);
});

test('a wrong file changes nothing, and what replaces her work can be undone', async () => {
  const page = await workOn(connect4);
  await editor(page).fill(GRID);
  await upload(page, 'Ouvrir', { 'devoir.pdf': '%PDF-1.7' });
  await expectText(page, 'devoir.pdf', '.notice.bad');
  await expectFiles(page, ['connect4.py']);

  const old = { 'ancien.py': Buffer.from(`# <b>été</b>\r\n${GRID}`, 'latin1') };
  for (const act of [() => click(page, 'Recommencer'), () => upload(page, 'Ouvrir', old)]) {
    await Promise.all([page.waitForEvent('dialog').then((asked) => asked.dismiss()), act()]);
    await expectCode(page, 'for _ in range(6)');
  }
  page.once('dialog', (dialog) => dialog.accept());
  await openFiles(page, old);
  await expectFiles(page, ['ancien.py']);
  // Even a work that is in a file is not erased unasked.
  await Promise.all([
    page.waitForEvent('dialog').then((asked) => asked.accept()),
    click(page, 'Recommencer'),
  ]);
  await click(page, 'Recommencer');
  await expectCode(page, '# Puissance 4');
  await click(page, 'Annuler');
  await expectCode(page, '# <b>été</b>');

  const cells = [{ cell_type: 'code', source: [`${GRID}cellule = 1`] }];
  await upload(page, 'Ouvrir', { 'tp.ipynb': JSON.stringify({ nbformat: 4, cells }) });
  await expectCode(page, 'cellule = 1');
  await click(page, 'Ajouter ce qui reste');
  await expectCode(page, 'def affiche_grille(');
  const saved = await download(page, 'Enregistrer');
  expect(basename(saved)).toBe('Léa Martin - tp.py');
  await upload(page, 'Ouvrir', saved);
  await expectText(page, 'Ouvert : tp.py', '.messages');
  expect(await readFile(await download(page, 'Enregistrer'))).toEqual(await readFile(saved));
});

test('modules are opened together or as a folder, written, and saved as a zip', async () => {
  const page = await workOn(connect4);
  const disc = `from regles import est_jouable\n${DISC}`;
  await openFiles(page, { 'grille.py': GRID, 'pion.py': disc });
  page.once('dialog', (dialog) => dialog.accept('2 règles'));
  await click(page, 'Ajouter un fichier');
  await expectText(page, 'ne saurait pas importer');
  page.once('dialog', (dialog) => dialog.accept('regles'));
  await click(page, 'Ajouter un fichier');
  await expectFiles(page, ['grille.py', 'pion.py', 'regles.py']);
  await editor(page).fill(PLAYABLE);
  expect(await check(page)).toMatchObject({ genere_grille: 'passed', place_pion: 'passed' });

  const files = { 'grille.py': GRID, 'pion.py': disc, 'regles.py': PLAYABLE };
  const zip = await download(page, 'Enregistrer');
  const signed = Object.entries(files).map(([name, source]) => [name, source + SIGNATURE]);
  expect(await unzip(zip)).toEqual(Object.fromEntries(signed));
  const { copies } = JSON.parse(await nsi('grade', 'connect4', zip, '--format', 'json'));
  expect(copies.map(({ name }) => name)).toEqual(['Léa Martin']);
  await click(page, 'Retirer regles.py');
  await expectFiles(page, ['grille.py', 'pion.py']);
  page.once('dialog', (dialog) => dialog.accept());
  await upload(page, 'Ouvrir', zip);
  await expectFiles(page, Object.keys(files));
  page.once('dialog', (dialog) => dialog.accept());
  await click(page, 'Recommencer');
  await drop(page, await folderOf(files));
  await expectFiles(page, Object.keys(files));
});

test('on a phone, with drawings', async () => {
  const page = await workOn(await pageOf(exercises.street, { stage: 1 }), PHONE);
  const expectToFit = async () => {
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    await expectAccessible(page);
  };
  await page.locator('.statement .drawing').first().waitFor();
  await expectToFit();
  const { solutions, faults } = exercises.street;
  const fault = faults.find(({ task }) => task === 'porte');
  await openFiles(page, { 'rue.py': `${solutions[0]}\n${fault.source}` });
  await editor(page).waitFor();
  await expectToFit();
  expect(await check(page)).toMatchObject({ fenetre: 'passed', porte: 'failed' });
  const picture = page.getByRole('img', { name: 'Dessin de porte' });
  await expect.poll(() => picture.evaluate((image) => image.naturalWidth)).toBeGreaterThan(0);
  await expectToFit();
  await page.locator('.verdict.failed .link').tap();
  await page.locator('.cm-content:focus').waitFor();
});
