import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import {
  click,
  download,
  expectAccessible,
  expectText,
  nsi,
  scratch,
  upload,
  visit,
} from './browser';
import {
  DOUBLE,
  drop,
  expectMarks,
  folderOf,
  openTab,
  SIGN,
  SOLUTION,
  stored,
  type,
} from './class';

const MARKS = { 'Inès Acacia': '20', 'Hugo Bouleau': '10', binome: '10' };
let path;

beforeAll(async () => {
  const folder = await folderOf({
    'corrige.py': SOLUTION,
    'copies/Inès Acacia.py': DOUBLE + SIGN,
    'copies/Hugo Bouleau.py': DOUBLE,
    'copies/binome.py': SIGN,
  });
  path = join(folder, '1G3.json');
  await nsi('grade', join(folder, 'corrige.py'), join(folder, 'copies'), '--book', path);
});

/** The desk, on a book that the command made. */
async function opened(page) {
  const tab = page ?? (await visit(scratch('nsi.html')));
  await upload(tab, 'Ouvrir un carnet', path);
  await expectMarks(tab, MARKS);
  return tab;
}

async function giveMark(page, name, mark) {
  await openTab(page, 'Relecture');
  await click(page, name);
  await expectText(page, name, '.paper h2');
  await type(page, 'Note', mark);
}

test('a class list, names to settle, a group and a criterion', async () => {
  const page = await opened();
  await openTab(page, 'Élèves');
  const list = 'Nom;Prénom\nACACIA;Inès\nBOULEAU;Hugo\nCÈDRE;Léa\nCHARME;Malo\nNOYER;Zoé\n';
  await upload(page, 'Charger la liste', { 'liste.csv': list });
  await expectText(page, '« binome » n’est pas dans la liste');
  await expectAccessible(page);
  await click(page, /Attribuer .*binome/);
  await page.getByRole('checkbox', { name: 'CÈDRE' }).check();
  await page.getByRole('checkbox', { name: 'CHARME' }).check();
  await expectAccessible(page);
  await click(page, 'Valider');
  await expectText(page, 'avec CHARME Malo');

  await giveMark(page, 'CÈDRE Léa', '14');
  await openTab(page, 'Copies');
  const marks = {
    'ACACIA Inès': '20',
    'BOULEAU Hugo': '10',
    'CÈDRE Léa': '14',
    'CHARME Malo': '14',
    'NOYER Zoé': 'non rendu',
  };
  await expectMarks(page, marks);

  await openTab(page, 'Exercice');
  await page.getByLabel('Nouveau critère').fill('Oral');
  await page.keyboard.press('Enter');
  await openTab(page, 'Relecture');
  await click(page, 'CHARME Malo');
  await page.getByLabel('Décider aussi pour').uncheck();
  await type(page, 'Note', '11');
  await click(page, 'BOULEAU Hugo');
  await expectText(page, 'BOULEAU', '.paper h2');
  await type(page, 'Points de Oral', '2');
  await openTab(page, 'Copies');
  await expectMarks(page, {
    ...marks,
    'ACACIA Inès': 'à noter',
    'BOULEAU Hugo': '15',
    'CHARME Malo': '11',
  });
});

test('a change survives a crash, and can be undone', async () => {
  const page = await opened();
  await giveMark(page, 'binome', '3');
  await type(page, 'Note', '4');
  await click(page, 'Annuler la dernière modification');
  await stored(page);
  const session = await page.context().newCDPSession(page);
  session.send('Page.crash').catch(() => undefined);
  await page.waitForEvent('crash');

  const next = await page.context().newPage();
  await next.goto(page.url().split('#')[0]);
  await expectText(next, 'carnet à enregistrer', '.classes');
  await click(next, /^1G3/);
  await expectMarks(next, { ...MARKS, binome: '3' });
});

test('two tabs keep each other’s work, even when neither hears of the other', async () => {
  const first = await visit(scratch('nsi.html'));
  await first.context().addInitScript(() => {
    globalThis.BroadcastChannel.prototype.postMessage = () => undefined;
    globalThis.addEventListener('focus', (event) => event.stopImmediatePropagation());
  });
  await first.reload();
  await opened(first);
  const second = await first.context().newPage();
  await second.goto(first.url());
  await expectMarks(second, MARKS);

  await giveMark(first, 'binome', '3');
  await stored(first);
  await expectMarks(second, MARKS);
  await giveMark(second, 'Hugo Bouleau', '12');
  await openTab(second, 'Copies');
  await expectMarks(second, { ...MARKS, binome: '3', 'Hugo Bouleau': '12' });

  // Its undo would take the other tab's work with it.
  await click(first, 'Annuler la dernière modification');
  await expectText(first, 'Un autre onglet', '.toast');
  await openTab(first, 'Copies');
  await expectMarks(first, { ...MARKS, binome: '3', 'Hugo Bouleau': '12' });
});

test('one click erases one class, in every tab, and can be undone', async () => {
  const page = await opened();
  await type(page, 'Nom de la classe', '1G4');
  await click(page, 'Accueil');
  await opened(page);
  const other = await page.context().newPage();
  await other.goto(page.url());
  await expectMarks(other, MARKS);

  await click(page, 'Accueil');
  const classes = () => page.locator('.classes strong').allTextContents();
  await click(page, 'Effacer 1G3');
  await expectText(other, 'Corriger un nouvel exercice');
  await expectAccessible(page);
  await click(page, 'Annuler');
  await expect.poll(classes).toEqual(['1G3', '1G4']);
  await click(page, 'Effacer 1G4');
  await expect.poll(classes).toEqual(['1G3']);
  await page.reload();
  await expect.poll(classes).toEqual(['1G3']);
});

test('when storage is refused, the page says so and the book can still be saved', async () => {
  const page = await visit(scratch('nsi.html'));
  await page.addInitScript(() => {
    globalThis.indexedDB.open = () => {
      throw new globalThis.DOMException('Denied.', 'SecurityError');
    };
  });
  await page.reload();
  await expectText(page, 'refuse de garder votre travail', '[role=alert]');
  await opened(page);
  await giveMark(page, 'binome', '3');
  await click(page, 'Accueil');
  await click(page, /^1G3/);
  expect(
    await nsi('book', await download(page, 'Carnet à enregistrer'), '--format', 'pronote'),
  ).toMatch(/^3$/m);
});

test('a wrong file gets a message and changes nothing', async () => {
  const page = await opened();
  const wrong = {
    'photo.png': ['\x89PNG\r\n\x1a\n\0\0', 'Aucun programme Python'],
    'abime.zip': ['PK\x03\x04 coupé', 'abime.zip'],
    'autre.json': ['{"a": 1}', 'n’est pas un carnet'],
    'tableau.csv': ['a,b\n1,2\n', 'euille'],
    'exercice.js': ['export default {};', 'avec la commande'],
  };
  for (const [name, [content, said]] of Object.entries(wrong)) {
    await drop(page, join(await folderOf({ [name]: content }), name));
    await expectText(page, said, '.toast.bad');
  }
  expect(await readFile(await download(page, 'Carnet enregistré'), 'utf8')).toBe(
    await readFile(path, 'utf8'),
  );
});

test('a class of 350 can be gone through and edited', async () => {
  const book = JSON.parse(await readFile(path, 'utf8'));
  const copies = Array.from({ length: 350 }, (_, at) => {
    const entry = book.copies[at % 3];
    return { ...entry, id: `c${at + 1}`, copy: { ...entry.copy, name: `Élève ${1000 + at}` } };
  });
  const page = await visit(scratch('nsi.html'));
  await upload(page, 'Ouvrir un carnet', { 'lycee.json': JSON.stringify({ ...book, copies }) });
  await expectText(page, '350 copies');
  await giveMark(page, 'Élève 1349', '1,25');
  await openTab(page, 'Copies');
  await expectText(page, '1,25 – 20', '.figures');
});
