// Whose a copy is, and what a decision on one member of a group does to the others.
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import {
  click,
  expectAccessible,
  expectText,
  nsi,
  reopen,
  scratch,
  visitLocked,
  upload,
  visit,
} from './browser';
import {
  DOUBLE,
  expectMarks,
  folderOf,
  inRepository,
  openTab,
  SIGN,
  SOLUTION,
  storeInClear,
  type,
} from './class';

const fixture = (name) => inRepository(`packages/cli/fixtures/who/${name}`);
const TEAM =
  'Identifiant,Nom complet,Groupe,Note\nParticipant1,Inès Acacia,A,\nParticipant2,Hugo Bouleau,A,\nParticipant3,Lina Frêne,A,\n';
const teamOf = (ines, hugo, lina) => ({
  'Inès Acacia': ines,
  'Hugo Bouleau': hugo,
  'Lina Frêne': lina,
});

async function opened(files, ...flags) {
  const folder = await folderOf({ 'corrige.py': SOLUTION, ...files });
  const at = (name) => join(folder, name);
  const given = flags.map((flag) => (flag in files ? at(flag) : flag));
  await nsi('grade', at('corrige.py'), at('c'), '--book', at('b.json'), ...given);
  const page = await visit(scratch('nsi.html'));
  await upload(page, 'Ouvrir un carnet', at('b.json'));
  return page;
}

const openedTeam = (...flags) =>
  opened(
    { 'c/A_2_assignsubmission_file/a.py': DOUBLE, 'f.csv': TEAM },
    '--worksheet',
    'f.csv',
    ...flags,
  );

async function review(page, name) {
  await openTab(page, 'Relecture');
  await click(page, name);
  await expectText(page, name, '.paper h2');
}

async function expectClass(page, marks) {
  await openTab(page, 'Copies');
  await expectMarks(page, marks);
}

test('a list’s groups are confirmed at once, and an absent pupil is not binned unasked', async () => {
  const page = await opened({ 'c/acacia_ines.py': DOUBLE + SIGN });
  await openTab(page, 'Élèves');
  await upload(page, 'Charger la liste', fixture('liste-demi-groupes.csv'));
  for (const name of ['DIOP', 'MARTIN', 'PETIT'])
    await page.getByRole('checkbox', { name }).uncheck();
  await expectAccessible(page);
  await click(page, 'Confirmer');
  await click(page, 'Retirer PETIT Tom');
  await expectText(page, 'Pronote', 'dialog');
  await page.keyboard.press('Escape');
  await openTab(page, 'Exporter');
  expect(await page.locator('.column li').allTextContents()).toEqual([
    '20 ACACIA Inès',
    '20 BOULEAU Hugo',
    'N.Rdu DIOP Ali',
    'N.Rdu MARTIN Léa',
    'N.Rdu PETIT Tom',
  ]);
  await expectAccessible(page);

  await openTab(page, 'Élèves');
  await upload(page, 'Charger la liste', fixture('homonyms.xlsx'));
  await expectText(page, 'MARTIN Léa (p6) · 03/04/2009', '.people');
});

test('the copies of two homonyms can be told apart', async () => {
  const files = {
    'c/Léa Martin_41_assignsubmission_file/a.py': DOUBLE + SIGN,
    'c/Léa Martin_42_assignsubmission_file/a.py': DOUBLE,
    'l.csv': 'MARTIN Léa\nMARTIN Léa\n',
  };
  const page = await opened(files, '--roster', 'l.csv');
  await openTab(page, 'Élèves');
  await click(page, /Attribuer.*\(42\)/);
  await expectText(page, 'Léa Martin (42)', 'dialog');
});

test('a decision for one member stays hers, and a criterion may be the group’s', async () => {
  const page = await openedTeam('--criterion', 'Oral=2');
  const box = page.getByRole('checkbox', { name: 'Décider aussi pour' });
  await review(page, 'Inès Acacia');
  await type(page, 'Points de Oral', '2');
  await expectClass(page, teamOf('15', '15', '15'));
  await review(page, 'Inès Acacia');
  await type(page, 'Note', '16');
  await box.uncheck();
  await type(page, 'Note', '12');
  await review(page, 'Hugo Bouleau');
  await review(page, 'Inès Acacia');
  await type(page, 'Note', '11');
  await type(page, 'Commentaire pour l’élève', 'Pour toi seule');
  await review(page, 'Hugo Bouleau');
  expect(await page.getByLabel('Commentaire pour l’élève').inputValue()).toBe('');
  await expectClass(page, teamOf('11', '16', '16'));
  await review(page, 'Inès Acacia');
  await click(page, 'Note : revenir');
  await expectClass(page, teamOf('16', '16', '16'));
});

test('a member leaves Moodle’s team by her box, her bin or a copy of her own', async () => {
  const page = await openedTeam();
  const line = (name) => page.getByRole('row', { name: new RegExp(`^${name}`) });
  await openTab(page, 'Élèves');
  const chooser = page.waitForEvent('filechooser');
  await line('Inès').getByRole('button', { name: 'Remplacer' }).click();
  await (await chooser).setFiles(join(await folderOf({ 'a.py': DOUBLE + SIGN }), 'a.py'));
  await expectText(page, 'Copies ajoutées');
  await click(page, 'Retirer Hugo Bouleau de son groupe');
  await expectClass(page, teamOf('20', 'non rendu', '10'));

  await openTab(page, 'Élèves');
  await line('Lina').getByRole('button', { name: 'Attribuer' }).click();
  await page.getByRole('checkbox', { name: 'Hugo' }).check();
  await page.getByRole('checkbox', { name: 'Lina' }).uncheck();
  await click(page, 'Valider');
  await expectClass(page, teamOf('20', '10', 'non rendu'));
});

test('a book that the browser kept in format 1 has the same marks', async () => {
  const page = await visitLocked(scratch('nsi.html'));
  const path = inRepository('packages/classroom/grader/fixtures/guessed.book.json');
  await storeInClear(page, [{ name: '1G3', book: JSON.parse(await readFile(path, 'utf8')) }]);
  await reopen(page);
  await page.locator('.classes li a').click();
  await openTab(page, 'Exporter');
  expect((await page.locator('.column b').allTextContents()).join()).toBe(
    '20,20,10,20,17,,,20,10,N.Rdu',
  );
});
