// Files in the order that a teacher with no manual might give them.
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import {
  click,
  download,
  expectAccessible,
  expectText,
  reach,
  scratch,
  upload,
  visit,
  visitLocked,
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
  WORKSHEET,
  zipOf,
} from './class';

test('a file is taken from the moment that the first screen is drawn', async () => {
  const page = await visitLocked(scratch('nsi.html'));
  await page.addInitScript((solution) => {
    const { DataTransfer, document, DragEvent, MutationObserver } = globalThis;
    new MutationObserver((_, observer) => {
      if (!document.querySelector('main')) return;
      observer.disconnect();
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([solution], 'corrige.py'));
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
    }).observe(document, { childList: true, subtree: true });
  }, SOLUTION);
  await page.reload();
  await expectText(page, 'def double(n)', '.editor');
});

test('a file is taken though the screen beneath it is drawn again', async () => {
  const page = await visit(scratch('nsi.html'));
  await click(page, /^Mastermind \d/);
  await page.locator('header nav').waitFor();
  const files = [join(await folderOf({ 'corrige.py': SOLUTION }), 'corrige.py')];
  const session = await page.context().newCDPSession(page);
  const drag = { x: 600, y: 400, data: { items: [], files, dragOperationsMask: 1 } };
  await session.send('Input.dispatchDragEvent', { type: 'dragEnter', ...drag });
  await session.send('Input.dispatchDragEvent', { type: 'dragOver', ...drag });
  await page.goBack();
  await page.locator('header nav').waitFor({ state: 'detached' });
  await session.send('Input.dispatchDragEvent', { type: 'drop', ...drag });
  await expectText(page, 'def double(n)', '.editor');
  expect(await page.locator('.drop-cover').isHidden()).toBe(true);
});

test('the zip before the exercise, a wrong exercise, the lists, and no mouse', async () => {
  const given = await folderOf({
    'feuille.csv': WORKSHEET,
    'pronote.csv': Buffer.from('Élève;Sexe\r\nACACIA Inès;F\r\nNOYER Zoé;F\r\n', 'latin1'),
    'travaux.zip': await zipOf({
      'Inès Acacia_1_assignsubmission_file/p4.py': await example('puissance4/copie-1.py'),
    }),
  });
  const page = await visit(scratch('nsi.html'));
  await drop(page, join(given, 'travaux.zip'), join(given, 'feuille.csv'));
  await expectText(page, 'Corriger comme « Puissance 4 »', '.parcel');
  await expectAccessible(page);
  await reach(page, /^Mastermind \d/);
  await expectText(page, 'ressemblent bien plus à l’exercice « Puissance 4 »');
  await reach(page, 'Corriger comme');
  await expectMarks(page, {
    'Inès Acacia': '20',
    'Hugo Bouleau': 'non rendu',
    'Lina Frêne': 'non rendu',
  });

  await drop(page, join(given, 'pronote.csv'));
  await expectText(page, 'est-il plutôt la liste de la classe ? On y lit 2 élèves', '.toast');
  await reach(page, 'Oui, c’est la liste');
  await expectText(page, 'NOYER Zoé non rendu', '.people');
  await reach(page, 'Coller une liste');
  await page.keyboard.insertText('ACACIA\tInès\nBOULEAU\tHugo\n');
  await expectAccessible(page);
  await reach(page, 'Valider');
  await reach(page, 'Former un groupe');
  await page.getByRole('checkbox', { name: 'BOULEAU' }).press('Space');
  await expectAccessible(page);
  await reach(page, 'Valider');
  await expectText(page, 'ACACIA Inès avec BOULEAU Hugo', '.people');

  await reach(page, /^Exporter$/);
  const [file] = await Promise.all([page.waitForEvent('download'), reach(page, 'feuille remplie')]);
  expect(await readFile(await file.path(), 'utf8')).toMatch(/Acacia,"?20[^]*Bouleau,"?20/);
});

test('a solution gets the module that it lacked, then a new version from the disk', async () => {
  const solution = `from outils import DEUX\n${SOLUTION.replace('2 * n', 'DEUX * n')}`;
  const given = await folderOf({
    'corrige.py': solution,
    'outils.py': 'DEUX = 2\n',
    'travaux.zip': await zipOf({ 'ana.py': DOUBLE + SIGN, 'bob.py': DOUBLE }),
    'suite/corrige.py': `${solution}\ndef triple(n):\n    return 3 * n\n\nassert triple(2) == 6\n`,
  });
  const page = await visit(scratch('nsi.html'));
  await drop(page, join(given, 'corrige.py'), join(given, 'travaux.zip'));
  await expectText(page, 'importe un module à vous');
  await upload(page, 'Charger une version', { 'villes.csv': 'Paris\n' });
  await expectText(page, 'n’utilise pas « villes.csv »', '.toast');
  await drop(page, join(given, 'outils.py'));
  await expectText(page, 'Vérifications réussies', '.notice.good');
  await openTab(page, 'Copies');
  await expectMarks(page, { ana: '20', bob: '10' });

  await openTab(page, 'Exercice');
  await drop(page, join(given, 'suite/corrige.py'));
  await expectText(page, 'triple', '.finding');
  expect(await readFile(await download(page, 'Télécharger le corrigé'), 'utf8')).toContain(
    'triple',
  );
  await click(page, 'Passer aux copies');
  await expectMarks(page, { ana: '13,33', bob: '6,67' });
});
