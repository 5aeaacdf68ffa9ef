// What the desk shows of her solution is what counts.
import { expect, test } from 'vitest';
import { click, download, expectText, scratch, visit } from './browser';
import { give, type, unzip } from './class';

const solution = (points) => `"""Parité"""
def pair(n):
    """Dit si n est pair."""
    return n % 2 == 0
def double(n):
    """Le double de n."""
    return 2 * n
POINTS = {'pair': 1, 'double': ${points}}
assert pair(2) and pair(48)
assert double(617) == 1234
assert double(3) == 6
`;

test('a weak check, pending edits, edited points and public examples', async () => {
  const page = await visit(scratch('nsi.html'));
  await give(page, { 'corrige.py': solution(2) });
  await expectText(page, 'pair.', '[aria-live] .notice.bad');
  expect(await page.locator('[aria-live] .notice.good').count()).toBe(0);

  await click(page, 'Énoncé et barème');
  await type(page, 'Points de double', '5');
  await expectText(page, '5 points', '[aria-label="Énoncé"]');
  await page.locator('[name=criterion]').fill('Oral');
  await page.keyboard.press('Enter');
  await expectText(page, 'Oral', '[aria-label="Énoncé"]');
  await click(page, 'Modifier le corrigé');
  await page.getByRole('textbox', { name: 'Votre corrigé' }).fill(solution(7));
  for (const handout of ['Télécharger le sujet', 'Page de l’élève']) {
    await click(page, handout);
    await expectText(page, 'pas encore appliquées', '.toast.bad');
    await click(page, 'Fermer le message');
  }

  const statement = async () => {
    await expect.poll(() => page.getByText('ne comptent pas encore').count()).toBe(0);
    await expectText(page, 'Vérifications réussies');
    return (await unzip(await download(page, 'Télécharger le sujet')))['enonce.md'];
  };
  await click(page, 'Vérifier et appliquer');
  const applied = await statement();
  // 7 of 10 with the oral, out of 20.
  expect(applied).toMatch(/double.*14\spoints[^]*Oral/);
  expect(applied).not.toContain('617');
  await type(page, 'assert rendus publics, par tâche', '1');
  const opened = await statement();
  expect([opened.includes('double(617)'), opened.includes('double(3)')]).toEqual([true, false]);
});
