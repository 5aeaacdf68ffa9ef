import { readFile } from 'node:fs/promises';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import {
  click,
  download,
  expectAccessible,
  expectText,
  freshProfile,
  nsi,
  reopen,
  scratch,
  unlock,
  visitLocked,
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

async function openCopy(page, name) {
  await click(page, name);
  await expectText(page, name, '.paper h2');
}

async function giveMark(page, name, mark) {
  await openTab(page, 'Relecture');
  await openCopy(page, name);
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
  await openCopy(page, 'CHARME Malo');
  await page.getByLabel('Décider aussi pour').uncheck();
  await type(page, 'Note', '11');
  await openCopy(page, 'BOULEAU Hugo');
  await type(page, 'Points de Oral', '2');
  await openTab(page, 'Copies');
  await expectMarks(page, {
    ...marks,
    'ACACIA Inès': 'à noter',
    'BOULEAU Hugo': '15',
    'CHARME Malo': '11',
  });
});

test('keys that come faster than the screen is painted each act on the next copy', async () => {
  const page = await opened();
  await openTab(page, 'Relecture');
  await expectText(page, 'Inès Acacia', '.paper h2');
  await expectAccessible(page);
  const shown = await page.evaluate(async () => {
    const { document, KeyboardEvent } = globalThis;
    const names = [];
    for (const key of ['Enter', 'Enter', 'ArrowUp', 'ArrowDown']) {
      const ctrlKey = key === 'Enter';
      document.body.dispatchEvent(new KeyboardEvent('keydown', { key, ctrlKey, bubbles: true }));
      // The page is brought up to date, and no frame goes by.
      await Promise.resolve();
      names.push(document.querySelector('.paper h2').textContent);
    }
    return names;
  });
  expect(shown).toEqual(['binome', 'Hugo Bouleau', 'binome', 'Hugo Bouleau']);
  await expectText(page, 'Inès Acacia vu 20 binome vu 10 Hugo Bouleau 10', '.roll');
});

test('a change survives a crash, and can be undone', async () => {
  const page = await opened();
  await giveMark(page, 'binome', '3');
  await type(page, 'Note', '4');
  await click(page, 'Annuler la dernière modification');
  // The comment counts as it is typed, and the number on Enter.
  await openCopy(page, 'Hugo Bouleau');
  await page.getByLabel('Commentaire pour l’élève').fill('Il manque signe.');
  await page.getByLabel('Note', { exact: true }).fill('11');
  await page.keyboard.press('Enter');
  await expectText(page, 'Hugo Bouleau 11', '.roll');
  await stored(page);
  const session = await page.context().newCDPSession(page);
  session.send('Page.crash').catch(() => undefined);
  await page.waitForEvent('crash');

  const next = await page.context().newPage();
  await reopen(next, page.url().split('#')[0]);
  await expectText(next, 'carnet à enregistrer', '.classes');
  await click(next, /^Deux fonctions/);
  await expectMarks(next, { ...MARKS, binome: '3', 'Hugo Bouleau': '11' });
  await openCopy(next, 'Hugo Bouleau');
  expect(await next.getByLabel('Commentaire pour l’élève').inputValue()).toBe('Il manque signe.');
});

test('two tabs keep each other’s work, even when neither hears of the other', async () => {
  const first = await visit(scratch('nsi.html'));
  await first.context().addInitScript(() => {
    globalThis.BroadcastChannel.prototype.postMessage = () => undefined;
    globalThis.addEventListener('focus', (event) => event.stopImmediatePropagation());
  });
  await reopen(first);
  await opened(first);
  const second = await first.context().newPage();
  await reopen(second, first.url());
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
  const book = JSON.parse(await readFile(path, 'utf8'));
  const another = JSON.stringify({ ...book, run: { ...book.run, seed: 'autre' } });
  await upload(page, 'Ouvrir un carnet', { '1G3.json': another });
  await click(page, 'Une nouvelle classe');
  await expectMarks(page, MARKS);
  const other = await page.context().newPage();
  await reopen(other, page.url());
  await expectMarks(other, MARKS);

  await click(page, 'Accueil');
  const classes = () => page.locator('.classes h3').allTextContents();
  await click(page, 'Effacer 1G3');
  await expectText(other, 'Corriger un nouvel exercice');
  await expectAccessible(page);
  await click(page, 'Annuler');
  await expect.poll(classes).toEqual(['1G3', '1G4']);
  await click(page, 'Effacer 1G4');
  await expect.poll(classes).toEqual(['1G3']);
  await reopen(page);
  await expect.poll(classes).toEqual(['1G3']);
});

test('when storage is refused, the page says so and the book can still be saved', async () => {
  const page = await visitLocked(scratch('nsi.html'));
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
  await click(page, /^Deux fonctions/);
  await expectMarks(page, { ...MARKS, binome: '3' });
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
    'notes.xlsx': ['PK\x03\x04\0\0', 'CSV'],
    'exercice.js': ['export default {};', 'avec la commande'],
  };
  for (const [name, [content, said]] of Object.entries(wrong)) {
    await drop(page, join(await folderOf({ [name]: content }), name));
    await expectText(page, said, '.toast.bad');
  }
  expect(JSON.parse(await readFile(await download(page, 'Carnet enregistré'), 'utf8'))).toEqual({
    ...JSON.parse(await readFile(path, 'utf8')),
    desk: { name: 'Deux fonctions', className: '1G3' },
  });
});

test('from a static server too, where neither the page nor a copy can make a request', async () => {
  const html = await readFile(scratch('nsi.html'));
  const asked = [];
  const server = createServer(({ url }, response) => {
    asked.push(url);
    response.setHeader('content-type', 'text/html').end(html);
  }).listen(0, '127.0.0.1');
  onTestFinished(() => void server.close());
  await once(server, 'listening');
  const address = `http://127.0.0.1:${server.address().port}/`;
  const page = await (await freshProfile()).newPage();
  await page.goto(`${address}nsi.html`);
  await opened(page);
  await unlock(page);

  const caller = `${DOUBLE}def signe(x):
    from urllib.request import urlopen
    urlopen("${address}copy")
    return (x > 0) - (x < 0)
`;
  await drop(page, await folderOf({ 'appel.py': caller, 'sage.py': DOUBLE + SIGN }));
  await expectMarks(page, { ...MARKS, appel: '10', sage: '20' });
  const tryAll = async (url) => {
    const reach = `Promise.allSettled([fetch('${url}'), (async () => indexedDB.open('nsi-desk'))()])`;
    const script = `${reach}.then((all) => postMessage(all.map(({ status }) => status)))`;
    const worker = new globalThis.Worker(`data:text/javascript,${encodeURIComponent(script)}`);
    const inWorker = await new Promise((resolve) => (worker.onmessage = resolve));
    const [inPage] = await Promise.allSettled([fetch(url)]);
    return [inPage.status, ...inWorker.data];
  };
  expect(await page.evaluate(tryAll, `${address}page`)).toEqual(Array(3).fill('rejected'));
  expect(asked).toEqual(['/nsi.html']);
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
