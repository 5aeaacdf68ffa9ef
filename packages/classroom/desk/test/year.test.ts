// A class over several assignments, and the files that come back to it.
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import {
  click,
  download,
  expectAccessible,
  expectText,
  nsi,
  PHONE,
  reach,
  scratch,
  unlock,
  upload,
  visit,
} from './browser';
import {
  DOUBLE,
  drop,
  expectMarks,
  folderOf,
  give,
  openTab,
  SIGN,
  SOLUTION,
  stored,
  type,
  WORKSHEET,
  zipOf,
} from './class';

const LIST = 'Nom;Prénom\nACACIA;Inès\nBOULEAU;Hugo\nFRÊNE;Lina\n';
const MARKS = { 'ACACIA Inès': '20', 'BOULEAU Hugo': '10', 'FRÊNE Lina': 'non rendu' };

let path;
beforeAll(async () => {
  const folder = await folderOf({
    'corrige.py': SOLUTION,
    'copies/Inès Acacia.py': DOUBLE + SIGN,
    'copies/Hugo Bouleau.py': DOUBLE,
  });
  path = join(folder, 'carnet.json');
  await nsi('grade', join(folder, 'corrige.py'), join(folder, 'copies'), '--book', path);
});

async function firstAssignment() {
  const page = await visit(scratch('nsi.html'));
  await drop(page, path);
  await type(page, 'Nom de la classe', '1G3');
  await openTab(page, 'Élèves');
  await upload(page, 'Charger la liste', { 'liste.csv': LIST });
  await openTab(page, 'Copies');
  await expectMarks(page, MARKS);
  return page;
}

async function expectYear(page, lines) {
  await openTab(page, 'Année');
  const read = async () =>
    (await page.locator('.year tbody tr').allInnerTexts()).map((line) =>
      line.split('\t').join('|'),
    );
  await expect.poll(read).toEqual(lines);
}

async function giveMark(page, name, mark) {
  await openTab(page, 'Copies');
  await click(page, name);
  await expectText(page, name, '.paper h2');
  await type(page, 'Note', mark);
}

test('the next assignment starts from the list and groups, and one table has the year', async () => {
  const page = await firstAssignment();
  await openTab(page, 'Élèves');
  await page
    .getByRole('row', { name: /^BOULEAU/ })
    .getByRole('button', { name: 'Attribuer' })
    .click();
  await page.getByRole('checkbox', { name: 'FRÊNE' }).check();
  await click(page, 'Valider');

  await reach(page, 'Accueil');
  await reach(page, 'Nouveau devoir');
  await expectAccessible(page);
  await give(page, { 'corrige.py': SOLUTION.replace('Deux fonctions', 'Suite') });
  await expectText(page, 'Vérifications réussies', '.notice.good');
  await openTab(page, 'Élèves');
  await reach(page, 'Retirer ACACIA Inès');
  await reach(page, 'Valider');
  await reach(page, 'Ajouter un élève');
  await page.keyboard.type('CÈDRE Léa\n');
  await expectText(page, 'CÈDRE Léa', '.people');
  await give(page, {
    'suite.zip': await zipOf({ 'Hugo Bouleau.py': DOUBLE + SIGN, 'Zoé Noyer.py': SIGN }),
  });
  await expectText(page, 'Copies ajoutées', '.toast');
  await expectYear(page, [
    'BOULEAU Hugo|15|10|20',
    'CÈDRE Léa|–|–|non rendu',
    'FRÊNE Lina|10|10|à revoir',
    'Zoé Noyer · hors liste|10|–|10',
    'ACACIA Inès · hors liste|20|20|–',
  ]);
  await openTab(page, 'Élèves');
  await reach(page, 'Ajouter à la liste');
  await reach(page, /^Confirmer/);
  await openTab(page, 'Année');
  await expectText(page, 'FRÊNE Lina 15 10 20 Zoé Noyer 10', '.year');
  // Its list is the class's: an earlier one would drop the newcomers.
  expect(await page.getByRole('button', { name: 'la liste de la classe' }).count()).toBe(0);
  await expectAccessible(page);
  expect((await readFile(await download(page, 'le CSV'), 'utf8')).split('\r\n')).toEqual([
    '\uFEFFNom;Deux fonctions / 20;Suite / 20;Moyenne / 20',
    'BOULEAU Hugo;10;20;15',
    'CÈDRE Léa;;Non rendu;',
    'FRÊNE Lina;10;20;15',
    'Zoé Noyer;;10;10',
    'ACACIA Inès;20;;20',
    '',
  ]);

  await type(page, 'Nom de la classe', 'Première 3');
  await click(page, 'Accueil');
  await click(page, /^Deux fonctions/);
  await expect.poll(() => page.getByLabel('Nom de la classe').inputValue()).toBe('Première 3');
});

test('the next Run is an assignment, and an exercise is asked its class, or moved to it', async () => {
  const page = await visit(scratch('nsi.html'));
  await give(page, { 'corrige.py': `${SOLUTION}\nRUNS = [["double"], ["signe"]]\n` });
  await expectText(page, 'Vérifications réussies', '.notice.good');
  expect(await page.getByLabel('Nom de la classe').inputValue()).toBe('Nouvelle classe');
  await click(page, 'Énoncé et barème');
  await page.getByRole('combobox', { name: /Corriger jusqu/ }).selectOption('1');
  await expect.poll(() => page.getByLabel('Points de signe').count()).toBe(0);
  await give(page, { '1.zip': await zipOf({ 'ana.py': DOUBLE, 'bob.py': DOUBLE + SIGN }) });
  await expectMarks(page, { ana: '20', bob: '20' });
  await openTab(page, 'Année');
  await click(page, 'Passer au Run 2');
  await expectText(page, '2 élèves', '.toast');
  await give(page, { '2.zip': await zipOf({ 'ana.py': DOUBLE }) });
  await expectMarks(page, { ana: '10', bob: 'non rendu' });
  await click(page, 'Accueil');
  await click(page, /^Deux fonctions 2/);
  await openTab(page, 'Année');
  await click(page, 'Passer au Run 2');
  await expect.poll(() => page.locator('h1').textContent()).toBe('Deux fonctions – Run 2');

  await click(page, 'Accueil');
  await click(page, /^Mastermind \d/);
  await expectAccessible(page);
  await click(page, 'Une nouvelle classe');
  await openTab(page, 'Année');
  await click(page, /^Ranger$/);
  await click(page, 'la liste de la classe');
  await expectText(page, 'Deux fonctions / 20 Deux fonctions – Run 2 / 20 Mastermind', '.year');
  await openTab(page, 'Élèves');
  await expectText(page, 'bob non rendu', '.people');
});

test('a book that comes back updates its assignment after a question, and keeps its worksheet', async () => {
  const page = await firstAssignment();
  await give(page, { 'feuille.csv': WORKSHEET });
  await expectText(page, 'remplie pour 2 élèves');
  const book = await download(page, 'Enregistrer le carnet');
  // She may have cancelled the browser's dialog.
  await expectText(page, 'Carnet à enregistrer', 'header');
  await click(page, 'Oui, il y est');
  await expectText(page, 'Carnet enregistré', 'header');
  await drop(page, book);
  await expectText(page, 'déjà ici', '.toast');

  await nsi('book', book, '--pupil', 'Hugo', '--mark', '13');
  await drop(page, book);
  await expectText(page, 'BOULEAU Hugo : 10 → 13', 'dialog');
  await page.keyboard.press('Escape');
  await expectMarks(page, MARKS);
  await click(page, 'Accueil');
  await drop(page, book);
  await reach(page, 'Mettre à jour');
  await expectMarks(page, { ...MARKS, 'BOULEAU Hugo': '13' });
  await openTab(page, 'Exporter');
  expect(await readFile(await download(page, 'feuille remplie'), 'utf8')).toContain('Bouleau,13');
  await click(page, 'Annuler la dernière modification');
  await openTab(page, 'Copies');
  await expectMarks(page, MARKS);
  await click(page, 'Accueil');
  await expect.poll(() => page.locator('.classes li').count()).toBe(1);
});

test('a book keeps its names, and one opened before the passphrase makes no twin', async () => {
  const page = await firstAssignment();
  await type(page, 'Nom du devoir', 'TP 1');
  const book = await download(page, 'Carnet à enregistrer');
  await stored(page);
  await click(page, 'Accueil');
  await page.reload();
  await page.locator('dialog').waitFor();
  await page.keyboard.press('Escape');
  await drop(page, book);
  await page.locator('dialog').waitFor();
  await page.keyboard.press('Escape');
  await expectMarks(page, MARKS);
  expect(await page.getByLabel('Nom de la classe').inputValue()).toBe('1G3');
  expect(await page.getByLabel('Nom du devoir').inputValue()).toBe('TP 1');

  await giveMark(page, 'BOULEAU Hugo', '3');
  await page.locator('.unlock').click();
  await unlock(page);
  await click(page, /^Mettre à jour$/);
  await expectMarks(page, { ...MARKS, 'BOULEAU Hugo': '3' });
  await expectText(page, 'Carnet à enregistrer', 'header');
  await click(page, 'Accueil');
  await expect.poll(() => page.locator('.classes li').count()).toBe(1);
});

test('a group is formed on the list, before any copy', async () => {
  const page = await visit(scratch('nsi.html'));
  await click(page, /^Mastermind \d/);
  await openTab(page, 'Élèves');
  await upload(page, 'Charger la liste', { 'liste.csv': LIST });
  await click(page, 'Former un groupe');
  for (const name of ['ACACIA', 'FRÊNE']) await page.getByRole('checkbox', { name }).check();
  await click(page, 'Valider');
  await expectText(page, 'ACACIA Inès avec FRÊNE Lina', '.people');
  await give(page, { 'copies.zip': await zipOf({ 'Lina Frêne.py': DOUBLE }) });
  await expectText(page, 'Copies ajoutées', '.toast');
  await openTab(page, 'Élèves');
  await expectText(page, 'ACACIA Inès ← Lina Frêne', '.side');
});

test('another worksheet takes the place of the first, with none of its teams', async () => {
  const page = await firstAssignment();
  const teams = WORKSHEET.replace('complet,', 'complet,Groupe,').replace(
    /,,20/g,
    ',Inès Acacia,,20',
  );
  await give(page, { 'equipes.csv': teams });
  await expectText(page, 'equipes.csv');
  await upload(page, /^Changer$/, { 'solo.csv': WORKSHEET });
  await expectText(page, '« solo.csv » est remplie pour 2 élèves');
  await openTab(page, 'Copies');
  await expectMarks(page, MARKS);
});

test('a saved class is restored whole on another computer, and makes no twin', async () => {
  const page = await firstAssignment();
  await give(page, { 'feuille.csv': WORKSHEET });
  await expectText(page, 'feuille.csv');
  await click(page, 'Accueil');
  await click(page, /^Mastermind \d/);
  await click(page, /^1G3$/);
  await type(page, 'Nom du devoir', 'TP 2');
  await openTab(page, 'Année');
  const file = await download(page, 'Enregistrer la classe');

  const other = await visit(scratch('nsi.html'));
  await drop(other, file);
  await expectText(other, 'Deux fonctions / 20 TP 2 / 20', '.year');
  const year = ['ACACIA Inès|20|20|–', 'BOULEAU Hugo|10|10|–', 'FRÊNE Lina|–|non rendu|–'];
  await expectYear(other, year);
  await click(other, 'Deux fonctions');
  await giveMark(other, 'BOULEAU Hugo', '3');
  await openTab(other, 'Exporter');
  await expectText(other, 'feuille.csv');
  await stored(other);
  await drop(other, file);
  await click(other, 'Garder ceux d’ici');
  await expectYear(other, year.with(1, 'BOULEAU Hugo|3|3|–'));
  await drop(other, file);
  await click(other, /^Mettre à jour$/);
  await expectYear(other, year);

  const damaged = JSON.parse(await readFile(file, 'utf8'));
  damaged.assignments[1].worksheet = 3;
  await give(other, { 'classe.json': JSON.stringify(damaged) });
  await expectText(other, 'abîmé', '.toast.bad');
  await click(other, 'Accueil');
  await expect
    .poll(() => other.locator('.classes :is(h3, strong)').allTextContents())
    .toEqual(['1G3', 'TP 2', 'Deux fonctions']);
});

test('on a phone the tabs take one line, and the page is no wider than the screen', async () => {
  const page = await visit(scratch('nsi.html'), PHONE);
  await click(page, 'classe d’exemple');
  await openTab(page, 'Année');
  const [tabs, header] = await Promise.all(
    ['header nav', 'header'].map((part) => page.locator(part).boundingBox()),
  );
  expect(tabs.height).toBeLessThan(50);
  expect(header.height).toBeLessThan(PHONE.viewport.height / 4);
  expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(PHONE.viewport.width);
});
