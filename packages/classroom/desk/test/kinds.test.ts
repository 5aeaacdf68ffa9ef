// Each kind of exercise is graded, shown and tried at the desk.
import { test } from 'vitest';
import { click, expectAccessible, expectText, scratch, upload, visit } from './browser';
import { drop, example, expectMarks, expectSameAsCommand, inRepository } from './class';

const fixture = (path) => inRepository(`packages/classroom/exercises/fixtures/${path}`);

async function fromCatalogue(title, ...copies) {
  const page = await visit(scratch('nsi.html'));
  await click(page, title);
  await page.locator('.statement').waitFor();
  await drop(page, ...copies);
  return page;
}

async function fromSolution(name, copies) {
  const page = await visit(scratch('nsi.html'));
  await upload(page, 'Ouvrir mon corrigé', inRepository(`examples/classroom/${name}`));
  await click(page, 'Passer aux copies');
  await upload(page, 'Choisir un zip', copies);
  return page;
}

async function tryCall(page, call) {
  await page.getByLabel('Appel à essayer').fill(call);
  await page.keyboard.press('Enter');
}

test('drawings', async () => {
  const page = await fromCatalogue(/^Une rue au hasard \d/, fixture('street/copy-02.py'));
  await expectMarks(page, { 'copy-02': '16' });
  await page.locator('.drawings img').click();
  await page.getByAltText('Dessin de etage').waitFor();
  await tryCall(page, 'porte(0, 0)');
  await page.getByAltText('Dessin obtenu').waitFor();
  await expectAccessible(page);
  await expectSameAsCommand(page);
});

test('a whole game in the console, with its transcript', async () => {
  const page = await fromCatalogue(/dans la console/, fixture('connect4-console/copy-11.py'));
  await expectMarks(page, { 'copy-11': '11' });
  await click(page, 'copy-11');
  await expectText(page, 'joue en :', '.verdict.failed');
  await expectSameAsCommand(page);
});

test('an exercise of the catalogue that is written in Python', async () => {
  const solution = inRepository('packages/classroom/exercises/src/pong/solutions/2-window.py');
  const page = await fromCatalogue(/^Pong \d/, solution);
  await expectMarks(page, { '2-window': '20' });
  await expectSameAsCommand(page);
});

test('her solution that asks an engine', async () => {
  const page = await fromSolution('ligne_libre.py', {
    'juste.py': `def ligne_libre(g, c):\n    return sum(ligne[c] == 0 for ligne in g) - 1\n`,
    'faux.py': `def ligne_libre(g, c):\n    return max(0, sum(ligne[c] == 0 for ligne in g) - 1)\n`,
  });
  await expectMarks(page, { juste: '20', faux: '0' });
  await expectSameAsCommand(page);
});

test('her solution that is a class', async () => {
  const page = await fromSolution('pile.py', { 'ana.py': await example('pile.py') });
  await expectMarks(page, { ana: '20' });
  await click(page, /^ana$/);
  await tryCall(page, 'p = Pile()\np.empiler(6 * 7)\np.depiler()');
  await expectText(page, '42', '[role=log]');
  await expectSameAsCommand(page);
});
