// What the teacher typed, dropped or erased is not lost by the next thing that she does.
import { readFile } from 'node:fs/promises';
import { expect, test } from 'vitest';
import { click, download, expectText, scratch, visit } from './browser';
import {
  DOUBLE,
  give,
  example,
  expectMarks,
  inRepository,
  openTab,
  SIGN,
  SOLUTION,
  stored,
  WORKSHEET,
  zipOf,
} from './class';

async function classOf(solution, copies, page) {
  page ??= await visit(scratch('nsi.html'));
  await give(page, { 'corrige.py': solution, 'projet.zip': await zipOf(copies) });
  await expectText(page, 'Vérifications réussies', '.notice.good');
  await openTab(page, 'Copies');
  return page;
}

test('a second assignment gets a book of its own, in the same class', async () => {
  const page = await visit(scratch('nsi.html'));
  await click(page, /^Puissance 4 \d/);
  await give(page, { '1.zip': await zipOf({ 'ana.py': await example('puissance4/copie-1.py') }) });
  await expectMarks(page, { ana: '20' });
  const first = page.url();
  const other = await readFile(
    inRepository('packages/classroom/exercises/fixtures/bataille/copy-01.py'),
    'utf8',
  );
  await give(page, { '2.zip': await zipOf({ 'ana.py': other }) });
  await click(page, /Corriger comme.*ataille/);
  await expectText(page, 'Copies ajoutées : ana', '.toast');
  expect(page.url()).not.toBe(first);
  await stored(page);
  await openTab(page, 'Année');
  await expect.poll(() => page.locator('.year thead a').count()).toBe(2);
  await page.goto(first);
  await expectMarks(page, { ana: '20' });
});

test('a zip of modules is one copy, and a half-typed number is no mark', async () => {
  const page = await classOf(SOLUTION, { 'a.py': `import b\n${DOUBLE}`, 'b.py': SIGN });
  await expectMarks(page, { projet: '20' });
  await openTab(page, 'Relecture');
  await page.getByLabel('Note', { exact: true }).fill('2');
  await page.waitForTimeout(1000);
  // What the field hears when she switches windows: it keeps the focus.
  for (const type of ['change', 'blur'])
    await page.getByLabel('Note', { exact: true }).dispatchEvent(type);
  await page.keyboard.type('1');
  await page.keyboard.press('Control+Enter');
  await expectText(page, '« 21 »', '.toast.bad');
  expect(await page.locator('.roll .seen').count()).toBe(0);
  await openTab(page, 'Copies');
  await expectMarks(page, { projet: '20' });
});

test('an edited solution keeps its Run', async () => {
  const solution = `${SOLUTION}\nRUNS = [["double"], ["signe"]]\n`;
  const page = await classOf(solution, { 'ana.py': DOUBLE });
  await expectMarks(page, { ana: '10' });
  await openTab(page, 'Exercice');
  await page.getByRole('combobox', { name: /Corriger jusqu/ }).selectOption('1');
  await expectText(page, 'corrigées de nouveau', '.toast');
  await give(page, { 'corrige.py': solution.replace('Deux fonctions', 'Autre titre') });
  const title = async () =>
    JSON.parse(await readFile(await download(page, 'Carnet à enregistrer'), 'utf8')).exercise.title;
  await expect.poll(title).toBe('Autre titre');
  await openTab(page, 'Copies');
  await expectMarks(page, { ana: '20' });
});

test('a flagged mark is left out of the worksheet until she accepts it', async () => {
  const folder = 'Inès Acacia_1_assignsubmission_file';
  const page = await classOf(SOLUTION, { [`${folder}/a.py`]: DOUBLE, [`${folder}/b.zip`]: 'PK' });
  await expectMarks(page, { 'Inès Acacia': '10' });
  await give(page, { 'feuille.csv': WORKSHEET });
  const filled = async () => readFile(await download(page, 'feuille remplie'), 'utf8');
  expect(await filled()).toBe(WORKSHEET);
  await click(page, 'Accepter ces notes');
  expect(await filled()).toContain('Inès Acacia,10.00');
});

test('each erasure can be undone, whatever she does next', async () => {
  const page = await visit(scratch('nsi.html'));
  for (const name of ['A', 'B', 'C']) {
    await click(page, /^Mastermind \d+ tâches/);
    if (name !== 'A') await click(page, 'Une nouvelle classe');
    await page.getByLabel('Nom de la classe').fill(name);
    await page.keyboard.press('Enter');
    await stored(page);
    await click(page, 'Accueil');
    await page.getByRole('button', { name: `Effacer ${name} ` }).waitFor();
  }
  await click(page, 'Effacer A ');
  await click(page, 'Effacer B ');
  await expect.poll(() => page.locator('.classes h3').count()).toBe(1);
  await click(page, /^Mastermind 0/);
  await openTab(page, 'Exporter');
  await click(page, 'Accueil');
  await click(page, 'Annuler');
  await click(page, 'Annuler');
  const names = async () => (await page.locator('.classes h3').allTextContents()).sort();
  await expect.poll(names).toEqual(['A', 'B', 'C']);
});

test('a second robot.py enters beside the first, unless she says to replace it', async () => {
  const page = await visit(scratch('nsi.html'));
  await click(page, 'Organiser un tournoi');
  await give(page, { 'robot.py': await example('robots/robot-1.py') });
  await expectText(page, '1 copie lue');
  await give(page, { 'robot.py': await example('robots/robot-2.py') });
  await expectText(page, 'robot (2)', 'main');
  await click(page, 'Remplacer les anciens');
  await expect.poll(() => page.locator('main').innerText()).not.toContain('robot (2)');
});
