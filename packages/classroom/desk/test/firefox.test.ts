// The main path in the system's Firefox, which Playwright cannot drive.
import { randomUUID } from 'node:crypto';
import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { findBrowser } from '@nsi/build/chromium';
import { launch, type Browser, type Page } from 'puppeteer-core';
import { afterAll, beforeAll, expect, inject, onTestFinished, test } from 'vitest';
import { parseBook } from '@nsi/grader';
import { DOUBLE, SIGN, SOLUTION, zipOf } from './class';

const PHRASE = 'trois petits tours';
const folder = join(inject('folder'), randomUUID());

let firefox: Browser;
beforeAll(async () => {
  await mkdir(folder);
  firefox = await launch({
    browser: 'firefox',
    executablePath: findBrowser('FIREFOX', ['firefox-esr', 'firefox']),
    defaultViewport: { width: 1366, height: 768 },
    timeout: 0,
    extraPrefsFirefox: {
      'intl.accept_languages': 'fr',
      'browser.download.folderList': 2,
      'browser.download.dir': folder,
      'browser.download.alwaysOpenPanel': false,
    },
  });
});
afterAll(() => firefox.close());

async function visit(path: string): Promise<Page> {
  const page = await firefox.newPage();
  const faults: unknown[] = [];
  // Firefox reports a worker that is stopped under `WebAssembly.promising` as an error with no value.
  page.on(
    'pageerror',
    (error) => String(error).endsWith('exception: undefined') || faults.push(error),
  );
  page.setDefaultTimeout(Number(process.env.PATIENCE_MS ?? 180_000));
  onTestFinished(() => expect(faults).toEqual([]));
  await page.goto(pathToFileURL(path).href);
  return page;
}

const click = (page: Page, text: string) =>
  page.locator(`::-p-xpath((//button | //a)[contains(., "${text}")])`).click();

const textsOf = (page: Page, selector: string) =>
  page.$$eval(selector, (all) => all.map((one) => one.textContent.trim()));

const expectText = (page: Page, selector: string, text: string) =>
  expect.poll(async () => (await textsOf(page, selector)).join()).toContain(text);

async function type(page: Page, selector: string, text: string) {
  await page.locator(selector).click();
  await page.keyboard.type(text);
}

async function upload(page: Page, button: string, name: string, content: string | Uint8Array) {
  await writeFile(join(folder, name), content);
  // Without a screen, Firefox cancels its chooser at once: the field is caught before it opens one.
  await page.evaluate(() => {
    HTMLInputElement.prototype.click = function (this: HTMLInputElement) {
      document.head.append(this);
    };
  });
  await click(page, button);
  const field = await page.locator('head > input').setVisibility(null).waitHandle();
  await field.uploadFile(join(folder, name));
  await field.evaluate((one) => one.remove());
}

/** Firefox makes an empty file at once, and replaces it by the whole. */
async function download(page: Page, button: string, ending: string): Promise<string> {
  await click(page, button);
  const find = async () =>
    join(folder, (await readdir(folder)).find((name) => name.endsWith(ending)) ?? '');
  await expect.poll(async () => (await readFile(await find())).length).toBeGreaterThan(0);
  return find();
}

test('a teacher marks a class and saves its book, and a pupil checks and runs', async () => {
  const desk = await visit(join(inject('folder'), 'nsi.html'));
  await desk.locator('.unlock').click();
  await type(desk, '[name=phrase]', PHRASE);
  await type(desk, '[name=again]', `${PHRASE}\n`);
  await desk.waitForSelector('[name=phrase]', { hidden: true });
  await upload(desk, 'Ouvrir mon corrigé', 'corrige.py', SOLUTION);
  await click(desk, 'Passer aux copies');
  const copies = await zipOf({ 'ada.py': DOUBLE + SIGN, 'bob.py': DOUBLE });
  await upload(desk, 'Choisir un zip', 'copies.zip', copies);
  await expect.poll(() => textsOf(desk, '.sheet tbody .mark')).toEqual(['20', '10']);
  await click(desk, 'Exporter');
  const saved = await download(desk, 'Enregistrer le carnet', '.json');
  expect(parseBook(await readFile(saved, 'utf8')).copies).toHaveLength(2);
  await click(desk, 'Exercice');
  const sheet = await download(desk, 'Page de l’élève', '.html');

  await desk.waitForSelector('[data-storing=false]');
  await desk.reload();
  await type(desk, '[name=phrase]', `${PHRASE}\n`);
  await click(desk, 'Copies');
  await expect.poll(() => textsOf(desk, '.sheet tbody .mark')).toEqual(['20', '10']);
  await desk.close();

  const page = await visit(sheet);
  await type(page, '[name=who]', 'Léa Martin\n');
  const game = `if __name__ == "__main__":\n    n = int(input("n ? "))\n    print("double", double(n))\n`;
  await upload(page, 'Ouvrir', 'essai.py', DOUBLE + game);
  await expectText(page, '.messages', 'essai.py');
  await click(page, 'Vérifier');
  await expect.poll(() => textsOf(page, '.verdict.passed h3')).toEqual(['double']);
  await click(page, 'Exécuter');
  await type(page, '.prompt.asking textarea', '21\n');
  await expectText(page, '.log', 'double 42');
  await type(page, '.prompt.idle textarea', 'import turtle; turtle.circle(n)\n');
  await page.waitForSelector('.console .drawing');
  await type(page, '.prompt.idle textarea', 'while True: print(n + 100)\n');
  await expectText(page, '.log', '121\n121');
  await click(page, 'Arrêter');
  await expectText(page, '.log', 'Programme arrêté');
});
