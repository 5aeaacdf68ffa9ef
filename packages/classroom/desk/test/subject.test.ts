// A subject, its solution and its tests at the desk.
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { click, expectAccessible, expectText, scratch, visit } from './browser';
import { drop, expectMarks, folderOf, openTab, zipOf } from './class';

const SUBJECT = 'def double(x):\n    ...\n\ndef dessine():\n    ...\n';
const SOLUTION = 'def double(x):\n    return 2 * x\n\ndef dessine():\n    print("*")\n';

async function give(page, files) {
  const folder = await folderOf(files);
  await drop(page, ...Object.keys(files).map((name) => join(folder, name)));
}

test('each file has its role, a refused solution changes nothing, and a mark waits for her', async () => {
  const page = await visit(scratch('nsi.html'));
  await give(page, {
    'sujet.py': SUBJECT,
    'corrige.py': SOLUTION,
    'tests.py': 'from corrige import *\nassert double(4) == 8\nassert double(1) == 2\n',
    'copies.zip': await zipOf({ 'ana.py': SOLUTION }),
  });
  await expectText(page, 'Vérifications réussies', '.notice.good');
  const roleOf = (name) => page.getByLabel(`Rôle de ${name}`).inputValue();
  expect(await Promise.all(['sujet.py', 'corrige.py', 'tests.py'].map(roleOf))).toEqual([
    'subject',
    'solution',
    'tests',
  ]);
  await expectAccessible(page);
  await give(page, { 'corrige.py': 'def double(:\n' });
  await expectText(page, 'erreur de syntaxe', '.toast.bad');
  await expectText(page, 'return 2 * x', '.cm-content');

  await page.getByLabel('Rôle de tests.py').selectOption('module');
  await expectText(page, 'double est à noter à la main');
  await click(page, 'Énoncé et barème');
  await page.getByLabel('Points de dessine').fill('0');
  await page.keyboard.press('Enter');
  await expectText(page, '0 point', '[aria-label="Énoncé"]');
  await openTab(page, 'Copies');
  await expectText(page, 'ana');
  await openTab(page, 'Relecture');
  await page.getByLabel('Points de double').waitFor();
  await page.getByLabel('Points de double').fill('0,5');
  await page.keyboard.press('Enter');
  await openTab(page, 'Copies');
  await expectMarks(page, { ana: '10' });
});
