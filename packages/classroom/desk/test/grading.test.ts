import { readFile, stat } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { expect, test } from 'vitest';
import {
  click,
  download,
  expectAccessible,
  expectText,
  nsi,
  reopen,
  scratch,
  upload,
  visit,
} from './browser';
import {
  DOUBLE,
  drop,
  example,
  expectMarks,
  folderOf,
  openTab,
  SIGN,
  SOLUTION,
  type,
  unzip,
  WORKSHEET,
  zipOf,
} from './class';

const text = (path) => readFile(path, 'utf8');

test('nsi desk writes one file of under 16 MB, and says where', async () => {
  const path = (await nsi('desk', '--out', 'bureau.html')).trim();
  expect(basename(path)).toBe('bureau.html');
  expect((await stat(path)).size).toBeLessThan(16e6);
});

test('from the catalogue to a filled worksheet, with the marks of the command', async () => {
  const given = await folderOf({
    'feuille.csv': WORKSHEET,
    'travaux.zip': await zipOf({
      'Inès Acacia_1_assignsubmission_file/p4.py': await example('puissance4/copie-1.py'),
      'Hugo Bouleau_2_assignsubmission_file/p4.py': await example('puissance4/copie-2.py'),
      'Lina Frêne_3_assignsubmission_file/p4.pdf': '%PDF-1.7',
    }),
  });
  const page = await visit(scratch('nsi.html'), {
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  await expectAccessible(page);
  await click(page, /^Puissance 4 \d/);
  await expectText(page, 'alignement_ascendant(', '.statement');
  await expectAccessible(page);
  await click(page, 'Passer aux copies');
  await expectAccessible(page);
  await drop(page, join(given, 'travaux.zip'));
  await expectMarks(page, { 'Inès Acacia': '20', 'Hugo Bouleau': '12', 'Lina Frêne': 'à noter' });
  await expectText(page, 'Ligne du haut oubliée', '.common');
  await expectAccessible(page);

  // The flagged copy comes first, and the rest is done with keys.
  await click(page, 'Relire les copies');
  await expectText(page, 'Lina Frêne', '.paper h2');
  await page.keyboard.press('Tab');
  await page.keyboard.type('7,5');
  await page.keyboard.press('Control+Enter');
  await expectText(page, 'Inès Acacia', '.paper h2');
  await page.keyboard.press('ArrowDown');
  await expectText(page, 'Hugo Bouleau', '.paper h2');
  await expectText(page, 'def est_jouable', '.editor .fault');
  await type(page, 'Points de est_jouable', '99');
  await expectText(page, 'un nombre de 0 à 2,5', '.toast');
  await type(page, 'Points de est_jouable', '1,5');
  await page.getByLabel('Commentaire pour l’élève').fill('Revois <b>les bornes</b>.');
  await page.getByLabel('Appel à essayer').fill('est_jouable(genere_grille(), 3) * 100');
  await page.keyboard.press('Enter');
  await expectText(page, '500', '.log');
  await click(page, 'Rejouer ce cas');
  await expectText(page, '-1', '.log');
  await expectAccessible(page);

  await openTab(page, 'Exporter');
  await upload(page, 'Choisir la feuille', join(given, 'feuille.csv'));
  const filled = await download(page, 'Télécharger la feuille remplie');
  expect(basename(filled)).toBe('feuille-notes.csv');
  expect(await text(filled)).toMatch(/Hugo Bouleau,"?13[.,]5.*\n.*Lina Frêne,"?7[.,]5/);
  await expectAccessible(page);
  await click(page, 'Copier la colonne');
  await expectText(page, 'La colonne est copiée', '.toast');
  const column = await page.evaluate(() => navigator.clipboard.readText());
  const csv = await text(await download(page, 'Télécharger le CSV'));
  const pages = await unzip(await download(page, 'Télécharger les pages'));
  expect(pages['Hugo-Bouleau.html']).toContain('Revois &lt;b>les bornes');
  await page.getByLabel('avec le code').check();
  await click(page, 'Imprimer la classe');
  await expect.poll(() => page.frameLocator('iframe.print').locator('.sheet').count()).toBe(3);
  await page
    .frameLocator('iframe.print')
    .locator('#print-code:checked')
    .waitFor({ state: 'attached' });
  await expectText(page, 'Carnet à enregistrer', 'header');
  const book = await download(page, 'Enregistrer le carnet');
  await expectText(page, 'Carnet à enregistrer', 'header');
  await click(page, 'Oui, il y est');
  await expectText(page, 'Carnet enregistré', 'header');

  // The command grades that book anew, and every output comes out the same.
  const out = join(given, 'out');
  const flags = ['--regrade', '--worksheet', join(given, 'feuille.csv'), '--out', out];
  expect(await nsi('book', book, ...flags, '--format', 'pronote')).toBe(column);
  expect(await text(join(out, 'feuille-notes.csv'))).toBe(await text(filled));
  expect(await text(join(out, 'notes.csv'))).toBe(csv);
  expect(await text(join(out, 'results.json'))).toBe(pages['results.json']);

  // Another Run and another name: the copies are graded again, and the decisions follow.
  await openTab(page, 'Exercice');
  await page.getByLabel('Corriger jusqu’au').selectOption('2');
  await expect.poll(() => page.locator('.statement').innerText()).not.toContain('Run 3');
  await type(page, 'Nom de est_jouable', 'case_libre');
  await expectText(page, 'case_libre(', '.statement');
  const handouts = await unzip(await download(page, 'Télécharger le sujet'));
  expect(handouts['connect4.py']).toContain('def case_libre(');
  expect(handouts['connect4.py']).not.toContain('alignement_ascendant');
  await page.locator('.progress').waitFor({ state: 'detached' });
  await openTab(page, 'Relecture');
  await click(page, 'Hugo Bouleau');
  await expect.poll(() => page.getByLabel('Points de case_libre').inputValue()).toBe('1,5');
});

test('her own solution: mended in place, then a folder with unruly copies, and a late one', async () => {
  const page = await visit(scratch('nsi.html'));
  await upload(page, 'Ouvrir mon corrigé', {
    'corrige.py': SOLUTION.replace('def signe(n):', 'def signe(n)'),
  });
  await expectText(page, 'ligne 11', '.notice.bad');
  await click(page, /^ligne\s11/);
  await expectText(page, 'def signe(n)', '.editor .shared');
  await page.getByLabel('Votre corrigé').fill(SOLUTION);
  await click(page, 'Vérifier et appliquer');
  await expectText(page, 'Vérifications réussies', '.notice.good');
  await expectAccessible(page);
  await click(page, 'Énoncé et barème');
  await type(page, 'Points de double', '3');
  await expectText(page, '15 points', '.statement');

  const markup = '<img src=x onerror=alert(1)>';
  const folder = await folderOf({
    'juste/tp.py': DOUBLE + SIGN,
    'boucle/tp.py': `${DOUBLE}def signe(x):\n    while True:\n        pass\n`,
    'bombe/tp.py': `${SIGN}def double(x):\n    return [bytearray(10**8) for _ in range(100)]\n`,
    'curieux/tp.py': `${DOUBLE}def signe(x):\n    import js\n    js.indexedDB.deleteDatabase("nsi-desk")\n    return (x > 0) - (x < 0)\n`,
    'balise/tp.py': `${SIGN}def double(x):\n    return "${markup}"\n`,
  });
  await drop(page, folder);
  await click(page, 'Arrêter');
  await expectText(page, 'Correction arrêtée', '.progress');
  await expectText(page, 'en attente', '.sheet');
  await click(page, 'Reprendre');
  const marks = { juste: '20', boucle: '15', bombe: '5', curieux: '15', balise: '5' };
  await expectMarks(page, marks);
  await upload(page, 'Ajouter des copies', { 'retard.py': DOUBLE });
  await expectMarks(page, { ...marks, retard: '15' });
  await upload(page, 'Ajouter des copies', { 'retard.py': SIGN });
  await expectText(page, 'déjà une autre copie nommée « retard »', '.toast');
  await click(page, 'balise');
  await expectText(page, markup, '.got');
  expect(await page.locator('main img').count()).toBe(0);

  await reopen(page);
  await openTab(page, 'Copies');
  await expectMarks(page, { ...marks, retard: '15' });
});

test('the sample class is one click away, and shows its alike copies', async () => {
  const page = await visit(scratch('nsi.html'), { locale: 'en-GB' });
  await click(page, 'Try a sample class');
  await click(page, 'Léa Cèdre · Adam Mélèze');
  await expect.poll(() => page.locator('dialog .shared').count()).toBeGreaterThan(20);
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await click(page, 'Français');
  await openTab(page, 'Exporter');
  expect(await text(await download(page, 'Télécharger la feuille remplie'))).toMatch(
    /Inès Acacia,"?20/,
  );
});
