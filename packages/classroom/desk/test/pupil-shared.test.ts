// The pupil's page on a computer that others use.
import { copyFile } from 'node:fs/promises';
import { join } from 'node:path';
import { exercises } from '@nsi/exercises';
import { expect, test } from 'vitest';
import { click, download, expectAccessible, expectText, nsi, upload, visit } from './browser';
import { DOUBLE, folderOf, SOLUTION, stored } from './class';
import { enter, pageOf, workOn } from './pupil';

const editor = (page) => page.getByRole('textbox');
const expectCode = (page, code) => expectText(page, code, '.cm-content');

async function handOver(page, ...who) {
  await click(page, 'quitter');
  await enter(page, ...who);
}

/** All that any local page can read, as text. */
const everything = (page) =>
  page.evaluate(async () => {
    const done = (request) =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const found = [{ ...localStorage }, { ...sessionStorage }];
    for (const { name } of await indexedDB.databases()) {
      const base = await done(indexedDB.open(name));
      for (const store of base.objectStoreNames)
        for (const part of ['getAll', 'getAllKeys'])
          found.push(await done(base.transaction(store).objectStore(store)[part]()));
    }
    const decoded = (_, one) => (one instanceof ArrayBuffer ? new TextDecoder().decode(one) : one);
    return JSON.stringify(found, decoded);
  });

test('each one finds her own work, and nothing stored tells a name or a line', async () => {
  const page = await visit(await pageOf(exercises.connect4));
  await page.locator('.who').waitFor();
  await expectAccessible(page);
  await editor(await enter(page, 'Léa Martin', 'hibou')).fill('de_lea = 1');
  const hers = await download(page, 'Enregistrer');
  for (const who of [['Léa Martin'], ['Ela Martin', 'hibou'], ['Tom Petit']]) {
    await handOver(page, ...who);
    await expectCode(page, '# Puissance 4');
  }
  await Promise.all([
    page.waitForEvent('dialog').then((asked) => asked.dismiss()),
    upload(page, 'Ouvrir', hers),
  ]);
  await expectCode(page, '# Puissance 4');
  await editor(page).fill('de_tom = 2');
  await handOver(page, ' MARTIN  lea', 'hibou');
  await expectCode(page, 'de_lea = 1');
  await handOver(page, 'tompetit');
  await expectCode(page, 'de_tom = 2');
  const readable = await everything(page);
  expect(readable).toContain('"bytes"');
  expect(readable).not.toMatch(/martin|petit|hibou|de_lea|de_tom/i);
});

test('to leave one tab is to leave them all', async () => {
  const page = await workOn(await pageOf(exercises.connect4));
  const other = await page.context().newPage();
  await other.goto(page.url());
  await editor(await enter(other)).fill('de_lea = 1');
  await click(page, 'quitter');
  await other.locator('.who').waitFor();
  await expectCode(await enter(other), 'de_lea = 1');
});

test('her work outlives a new title, and gets the new function', async () => {
  const exported = async (source) => {
    const folder = await folderOf({ 'corrige.py': source });
    await nsi('exercise', 'export', join(folder, 'corrige.py'), '--out', join(folder, 'out'));
    return join(folder, 'out', 'verifier.html');
  };
  const path = await exported(SOLUTION);
  const page = await workOn(path);
  await editor(page).fill(DOUBLE);
  await stored(page);
  const more = 'def triple(n):\n    """Le triple."""\n    return 3 * n\nassert triple(2) == 6\n';
  await copyFile(await exported(SOLUTION.replace('Deux fonctions', 'Calculs') + more), path);
  await page.reload();
  await enter(page);
  await expectText(page, 'Calculs', 'h1');
  await expectCode(page, 'return x + x def triple(n):');
});

test('a work that version 0.1 stored is offered until somebody claims it, whole', async () => {
  const page = await visit(await pageOf(exercises.connect4, { stage: 1 }));
  const old = {
    files: { 'a.py': 'ancien = 1', 'b.py': 'module = 2' },
    data: { 'c.txt': btoa('donnee') },
    isUnsaved: true,
  };
  const key = JSON.stringify(['nsi-pupil', 'connect4', null, 'genere_grille']);
  await page.evaluate((pair) => localStorage.setItem(...pair), [key, JSON.stringify(old)]);
  await page.reload();
  await click(await enter(page, 'Tom Petit'), 'C’est le mien');
  await stored(page);
  await click(page, 'Annuler');
  await expectCode(page, '# Puissance 4');

  await handOver(page, 'Léa Martin');
  await click(page, 'C’est le mien');
  await handOver(page, 'Léa Martin');
  for (const [file, text] of [...Object.entries(old.files), ['c.txt', 'donnee']]) {
    await page.locator('.files').getByRole('button', { name: file }).click();
    await expectCode(page, text);
  }
  expect(await everything(page)).not.toContain('ancien');
});
