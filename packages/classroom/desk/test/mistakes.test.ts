// One decision for all who made a mistake.
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { click, expectAccessible, expectText, nsi, scratch, upload, visit } from './browser';
import { DOUBLE, expectMarks, folderOf, openTab, SIGN, SOLUTION, stored, type } from './class';

const NO_ZERO = `${DOUBLE}def signe(x):\n    return 1 if x > 0 else -1\n`;

test('points and a comment go to those who are ticked, with one undo', async () => {
  const wrong = ['ana', 'bob', 'eva', 'luc'].map((name) => [`c/${name}.py`, NO_ZERO]);
  const copies = { ...Object.fromEntries(wrong), 'c/max.py': DOUBLE, 'c/zoe.py': DOUBLE + SIGN };
  const folder = await folderOf({ 'corrige.py': SOLUTION, ...copies });
  const at = (name) => join(folder, name);
  await nsi('grade', at('corrige.py'), at('c'), '--book', at('b.json'));
  const page = await visit(scratch('nsi.html'));
  await upload(page, 'Ouvrir un carnet', at('b.json'));
  const classHas = async (marks) => {
    await openTab(page, 'Copies');
    await expectMarks(page, { max: '10', zoe: '20', ...marks });
  };
  const holdsHerBack = () =>
    page.evaluate('!dispatchEvent(new Event("beforeunload", { cancelable: true }))');
  await openTab(page, 'Relecture');
  await type(page, 'Points de signe', '0,25');
  await type(page, 'Commentaire pour l’élève', 'Pense au zéro.');
  await click(page, 'signe : décider pour tous');

  await expectText(page, 'return 1 if x > 0', '.makers pre');
  await page.getByRole('checkbox', { name: 'luc' }).uncheck();
  await type(page, 'Points de signe', '0,5');
  await page.keyboard.type('ZERO');
  await expectAccessible(page);
  for (const key of ['Tab', 'Enter']) await page.keyboard.press(key);
  await expectText(page, 'signe(0)', '.makers .case');
  // What she has typed and ticked waits while she reads a copy.
  await click(page, 'sa copie');
  await expectText(page, 'ana', '.paper h2');
  await page.goBack();
  await stored(page);
  expect(await holdsHerBack()).toBe(true);
  await click(page, 'Appliquer à 2 élèves');
  const said = () => page.locator('.said').allInnerTexts();
  await expect.poll(said).toEqual(Array(3).fill('Pense au zéro.'));
  await stored(page);
  expect(await holdsHerBack()).toBe(false);
  await classHas({ ana: '12,5', bob: '15', eva: '15', luc: '10' });
  await click(page, 'Annuler la dernière');
  await expectText(page, 'bob : 15 → 10', '.toast');
  await classHas({ ana: '12,5', bob: '10', eva: '10', luc: '10' });

  // From the task's column. She is asked before her own points for ana go.
  await page.locator('thead').getByRole('link', { name: 'signe' }).click();
  await page.getByRole('checkbox', { name: 'ana' }).check();
  await type(page, 'Points de signe', '1');
  await click(page, 'Appliquer à 4 élèves');
  await expectText(page, 'ana', 'dialog');
  await page.keyboard.press('Escape');
  await expectText(page, 'vous : 0,25', '.given');
  await click(page, 'Appliquer à 4 élèves');
  await click(page, /^Remplacer$/);
  await classHas({ ana: '20', bob: '20', eva: '20', luc: '20' });

  await click(page, 'bob');
  await type(page, 'Note', '8');
  await page.locator('.overruled').waitFor();

  await stored(page);
  await click(page, 'Accueil');
  await click(page, /exemple/);
  await openTab(page, 'Relecture');
  await page.getByLabel('Commentaire pour l’élève').fill('pense');
  await expectText(page, 'Pense au zéro.', '.offers');
});
