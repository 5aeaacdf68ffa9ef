import { readFile } from 'node:fs/promises';
import { expect, test } from 'vitest';
import {
  click,
  download,
  expectAccessible,
  expectText,
  nsi,
  reopen,
  scratch,
  visit,
} from './browser';
import { drop, example, folderOf, openTab, stored } from './class';

test('a tournament is played as the command would, kept, and projected', async () => {
  const page = await visit(scratch('nsi.html'));
  await click(page, 'Organiser un tournoi');
  await expectAccessible(page);
  const robots = await folderOf({
    'Ana.py': await example('robots/robot-2.py'),
    'Bob.py': await readFile(await download(page, 'robot.py'), 'utf8'),
    'Cléo.py': 'def choisir_colonne(grille, joueur):\n    return "<img src=x>"\n',
    'Dan.py': 'print("pas de robot")\n',
  });
  await page.getByLabel('Robot au hasard').uncheck();
  await click(page, 'Lancer le tournoi');
  await expectText(page, 'robots', '.toast.bad');

  await drop(page, robots);
  await expectText(page, '4 copies');
  await expectAccessible(page);
  await click(page, 'Lancer le tournoi');
  await click(page, 'Arrêter');
  await page.locator('.progress').waitFor({ state: 'detached' });
  await click(page, 'Lancer le tournoi');
  const shown = page.frameLocator('iframe.standings');
  await shown.getByText('Dan', { exact: true }).waitFor();
  expect(await shown.locator('img').count()).toBe(0);
  const results = await readFile(await download(page, 'JSON'), 'utf8');
  expect(JSON.parse(results).standings.map(({ name }) => name)).toEqual(['Ana', 'Bob', 'Cléo']);
  expect(results).toBe(await nsi('tournament', 'connect4', robots, '--format', 'json'));

  await stored(page);
  await reopen(page);
  await click(page, 'Projeter');
  await page.locator('iframe:fullscreen').waitFor();
  await shown.locator('[data-games]:visible').first().press('Enter');
  await shown.getByRole('dialog').waitFor();
  await page.evaluate(() => globalThis.document.exitFullscreen());
  expect(await readFile(await download(page, 'Télécharger la page'), 'utf8')).toContain('Cléo');
  await openTab(page, 'Participants');
  await expectText(page, '4 copies');

  const tabs = () => page.locator('header nav a').allTextContents();
  await click(page, 'Retirer Dan');
  await expect.poll(tabs).toEqual(['Participants']);
  await click(page, 'Annuler la dernière modification');
  await expect.poll(tabs).toEqual(['Participants', 'Classement']);
});

test('each game’s screen names the function of its starter', async () => {
  const page = await visit(scratch('nsi.html'));
  await click(page, 'Organiser un tournoi');
  await page.getByRole('radio').first().waitFor();
  for (const game of await page.getByRole('radio').all()) {
    await game.check();
    const starter = await readFile(await download(page, 'robot.py'), 'utf8');
    const [name] = (await page.locator('.drop-zone code').innerText()).split('(');
    expect(starter).toContain(`def ${name}(`);
  }
});
