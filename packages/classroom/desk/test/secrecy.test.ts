// On a shared computer, nothing of a class can be read without its teacher's passphrase.
import { randomBytes, randomUUID } from 'node:crypto';
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { launchProfile } from '@nsi/build/chromium';
import {
  click,
  download,
  expectAccessible,
  expectText,
  freshProfile,
  nsi,
  PASSPHRASE,
  reach,
  reopen,
  scratch,
  unlock,
  visit,
  visitLocked,
} from './browser';
import {
  DOUBLE,
  drop,
  expectMarks,
  folderOf,
  give,
  openTab,
  SOLUTION,
  stored,
  storeInClear,
  type,
} from './class';

// Chromium's compression only shortens what repeats, so random words come through it as they are.
const word = () =>
  [...randomBytes(24)].map((byte) => String.fromCharCode(97 + (byte % 26))).join('');
const SECRETS = { class: word(), pupil: word(), comment: word(), code: word(), solution: word() };
const ALL = Object.keys(SECRETS);
// An accent that Latin-1 lacks makes Chromium store the text in UTF-16.
const COMMENT = `Bien, l’œil ${SECRETS.comment}`;
const FILES = {
  'corrige.py': `${SOLUTION}assert double("${SECRETS.solution}") != ""\n`,
  [`copies/${SECRETS.pupil}.py`]: `${DOUBLE}# ${SECRETS.code}\n`,
};

let folder;
let book;
beforeAll(async () => {
  folder = await folderOf({ ...FILES, 'autre.html': '<title>Projet</title>' });
  const path = join(folder, '1G3.json');
  await nsi('grade', join(folder, 'corrige.py'), join(folder, 'copies'), '--book', path);
  await nsi('book', path, '--pupil', SECRETS.pupil, '--comment', COMMENT);
  book = JSON.parse(await readFile(path, 'utf8'));
});

const addressOf = (path) => pathToFileURL(path).href;
const DESK = () => addressOf(scratch('nsi.html'));

/** Which secrets these bytes hold a third of, in either encoding. */
function secretsIn(buffers) {
  const holds = (part) =>
    ['latin1', 'utf16le'].some((encoding) =>
      buffers.some((bytes) => bytes.includes(part, 0, encoding)),
    );
  return ALL.filter((name) => SECRETS[name].match(/.{8}/g).some(holds));
}

async function inFiles(profile) {
  const entries = await readdir(profile, { recursive: true, withFileTypes: true });
  const files = entries.filter((entry) => entry.isFile());
  return secretsIn(
    await Promise.all(files.map((file) => readFile(join(file.parentPath, file.name)))),
  );
}

/** All that another local page can read of the browser's storage. */
async function inOtherPage(context) {
  const page = await context.newPage();
  await page.goto(addressOf(join(folder, 'autre.html')));
  const seen = await page.evaluate(async () => {
    const { indexedDB, localStorage, sessionStorage } = globalThis;
    const done = (request) =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const all = [{ ...localStorage }, { ...sessionStorage }];
    for (const { name } of await indexedDB.databases()) {
      const base = await done(indexedDB.open(name));
      for (const part of base.objectStoreNames) {
        const store = base.transaction(part).objectStore(part);
        all.push(name, ...(await Promise.all([store.getAllKeys(), store.getAll()].map(done))));
      }
      base.close();
    }
    const isBytes = (value) => value instanceof ArrayBuffer || ArrayBuffer.isView(value);
    return JSON.stringify(all, (_, value) =>
      isBytes(value) ? new TextDecoder('latin1').decode(value) : value,
    );
  });
  await page.close();
  return secretsIn([Buffer.from(seen)]);
}

async function session(profile, work) {
  const context = await launchProfile(profile, 'fr-FR');
  context.setDefaultTimeout(Number(process.env.PATIENCE_MS ?? 180_000));
  onTestFinished(() => context.close());
  await work(await context.newPage(), context);
  await context.close();
}

test('neither another local page nor the profile’s files hold a class, kept or erased', async () => {
  const profile = scratch(randomUUID());
  await session(profile, async (page, context) => {
    await page.goto(DESK());
    await page.locator('.catalogue').waitFor();
    await drop(page, join(folder, 'corrige.py'));
    await expectText(page, 'il ne vous restera que les carnets', 'dialog');
    expect(await inOtherPage(context)).toEqual([]);
    await unlock(page);
    await expectText(page, 'Vérifications réussies', '.notice.good');
    await type(page, 'Nom de la classe', SECRETS.class);
    await openTab(page, 'Copies');
    await drop(page, join(folder, 'copies'));
    await expectMarks(page, { [SECRETS.pupil]: '10' });
    await openTab(page, 'Relecture');
    await page.getByLabel('Commentaire pour l’élève').fill(COMMENT);
    await openTab(page, 'Élèves');
    await click(page, 'Coller une liste');
    await page.keyboard.insertText(SECRETS.pupil);
    await click(page, 'Valider');
    await openTab(page, 'Relecture');
    await stored(page);
    expect(await inOtherPage(context)).toEqual([]);
  });
  expect(await inFiles(profile)).toEqual([]);

  await session(profile, async (page) => {
    await reopen(page, DESK());
    await click(page, /^Deux fonctions/);
    await openTab(page, 'Relecture');
    expect(await page.getByLabel('Commentaire pour l’élève').inputValue()).toBe(COMMENT);
    await click(page, 'Accueil');
    await click(page, `Effacer ${SECRETS.class}`);
    await expectText(page, 'n’est plus sur cet ordinateur', '.toast');
  });
  expect(await inFiles(profile)).toEqual([]);
});

test('the same searches find what version 0.1 stored, until it is taken in whole', async () => {
  const profile = scratch(randomUUID());
  const contest = { game: 'connect4', copies: [book.copies[0].copy], bots: [], games: 2, seed: 0 };
  await session(profile, async (page, context) => {
    await page.goto(addressOf(join(folder, 'autre.html')));
    await storeInClear(page, [
      { name: SECRETS.class, book },
      { name: 'Brouillon', draft: book.exercise.source },
      { name: 'Finale', contest },
    ]);
    expect(await inOtherPage(context)).toEqual(ALL);
  });
  expect(await inFiles(profile)).toEqual(ALL);

  await session(profile, async (page, context) => {
    // A tab of that version is still open, and writes once more.
    const earlier = await context.newPage();
    await earlier.goto(addressOf(join(folder, 'autre.html')));
    await storeInClear(earlier, []);
    await reopen(page, DESK());
    await expectText(page, 'Fermez l’onglet', '.toast');
    await earlier.close();
    await expectText(page, 'reprises, et chiffrées', '.toast');
    expect(await inOtherPage(context)).toEqual([]);
    await reopen(page);
    await expectText(page, 'Brouillon', '.classes');
    await expectText(page, 'Finale 1 copie', '.classes');
    await click(page, /^Deux fonctions/);
    await expectMarks(page, { [SECRETS.pupil]: '10' });
    await openTab(page, 'Relecture');
    expect(await page.getByLabel('Commentaire pour l’élève').inputValue()).toBe(COMMENT);
  });
  expect(await inFiles(profile)).toEqual([]);
});

test('the earlier database stays if a class cannot be taken in, or is not hers', async () => {
  const page = await (await freshProfile()).newPage();
  await page.goto(DESK());
  await storeInClear(page, [
    { name: SECRETS.class, book },
    { name: 'Abîmée', book: { ...book, copies: 3 } },
  ]);
  await page.reload();
  await page.getByLabel('Reprendre et chiffrer').uncheck();
  await unlock(page);
  await click(page, 'Les reprendre');
  await expectText(page, 'abîmé', '.toast.bad');
  expect(await inOtherPage(page.context())).toEqual(ALL);
});

test('with no cipher, what version 0.1 stored can still be opened and saved', async () => {
  const page = await visitLocked(scratch('nsi.html'));
  await storeInClear(page, [{ name: '1G3', book }]);
  await page.addInitScript(
    "Object.defineProperty(globalThis, 'isSecureContext', { value: false })",
  );
  await page.reload();
  await expectText(page, 'refuse de garder', '[role=alert]');
  await click(page, 'Les reprendre');
  const saved = await readFile(await download(page, 'Enregistrer la classe'), 'utf8');
  expect(JSON.parse(saved).assignments[0].book).toEqual(book);
});

test('the sample class asks for nothing, real pupils do, and she may refuse', async () => {
  const page = await visitLocked(scratch('nsi.html'));
  await click(page, 'classe d’exemple');
  await openTab(page, 'Exporter');
  await stored(page);
  expect(await page.locator('dialog, [role=alert]').count()).toBe(0);
  await give(page, { 'Vrai Élève.py': DOUBLE });
  await expectText(page, 'Choisissez une phrase secrète', 'dialog');
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await expectText(page, 'ne garde rien', '[role=alert]');
  await reach(page, 'Choisir une phrase secrète');
  await page.getByLabel('Phrase secrète', { exact: true }).fill('court');
  await page.getByLabel('une seconde fois').fill('court');
  await page.keyboard.press('Enter');
  await expectText(page, 'au moins 10', 'dialog');
  await page.getByLabel('Phrase secrète', { exact: true }).fill(PASSPHRASE);
  await page.keyboard.press('Enter');
  await expectText(page, 'diffèrent', 'dialog');
  await unlock(page);
  await page.locator('[role=alert]').waitFor({ state: 'detached' });
  await expectText(page, 'Vrai Élève', '.sheet');
  await click(page, 'Arrêter');
  await stored(page);
  await reopen(page);
  await expectText(page, 'Vrai Élève', '.sheet');
});

test('two teachers each have their classes, and a new passphrase loses nothing in another tab', async () => {
  const page = await visit(scratch('nsi.html'));
  const classes = () => page.locator('.classes h3').allTextContents();
  await give(page, { 'Sienne.json': JSON.stringify(book) });
  await expectMarks(page, { [SECRETS.pupil]: '10' });
  const other = await reopen(await page.context().newPage(), page.url());
  await openTab(other, 'Relecture');
  // The other tab hears nothing of the change, and learns of it as it writes.
  await page.evaluate('void (BroadcastChannel.prototype.postMessage = () => undefined)');
  await click(page, 'Accueil');
  await click(page, 'Changer de phrase secrète');
  await unlock(page, 'une tout autre phrase');
  await type(other, 'Note', '7');
  await unlock(other, 'une tout autre phrase');
  await other.locator('[role=alert]').waitFor({ state: 'detached' });
  await stored(other);

  await click(page, 'Verrouiller');
  await page.getByLabel('Phrase secrète', { exact: true }).fill(PASSPHRASE);
  await page.keyboard.press('Enter');
  await expectText(page, 'n’ouvre rien', 'dialog');
  await expectAccessible(page);
  await reach(page, 'Choisir une nouvelle phrase');
  await page.getByLabel('une seconde fois').waitFor();
  await unlock(page);
  await give(page, { 'Collègue.json': JSON.stringify(book) });
  await expectMarks(page, { [SECRETS.pupil]: '10' });
  await click(page, 'Accueil');
  await expect.poll(classes).toEqual(['Collègue']);

  await click(page, 'Verrouiller');
  await expectText(other, 'Ouvrir mes classes', 'dialog');
  await unlock(page, 'une tout autre phrase');
  await expect.poll(classes).toEqual(['Sienne']);
  await click(page, /^Deux fonctions/);
  await expectMarks(page, { [SECRETS.pupil]: '7' });
});
