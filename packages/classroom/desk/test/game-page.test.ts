import { expect, test } from 'vitest';
import { click, download, expectAccessible, scratch, visit } from './browser';

test('the desk writes a page in which a game is played as it was set', async () => {
  const desk = await visit(scratch('nsi.html'));
  await click(desk, 'Créer une page de jeu');
  await desk.getByRole('combobox').first().selectOption('connect4');
  await desk.getByRole('combobox').last().selectOption('easy');
  const columns = desk.getByLabel(/colonnes/i).first();
  await columns.fill('beaucoup');
  await click(desk, 'Enregistrer la page');
  await desk.locator('dialog [role=alert]').waitFor();
  await expectAccessible(desk);
  await columns.fill('5');

  const page = await visit(await download(desk, 'Enregistrer la page'));
  expect(await page.locator('svg [role=button]').count()).toBe(5);
  await page.keyboard.press('1');
  await expect
    .poll(() => page.evaluate('document.querySelector("nsi-game").match.position'))
    .toBe(2);
});
