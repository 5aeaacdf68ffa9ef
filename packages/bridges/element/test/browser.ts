// Pages of the built package, opened from a `file:` address.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { launchChromium } from '@nsi/build/chromium';
import axe from 'axe-core';
import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import type {} from '../src/index';

let browser: Browser;
let folder: string;
let faults: string[] = [];

beforeAll(async () => {
  browser = await launchChromium();
  folder = mkdtempSync(join(tmpdir(), 'nsi-element-'));
});
afterEach(async () => {
  await Promise.all(browser.contexts().map((context) => context.close()));
  const seen = faults;
  faults = [];
  expect(seen).toEqual([]);
});
afterAll(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

export async function openPage(html: string, options: BrowserContextOptions = {}): Promise<Page> {
  const page = await browser.newPage(options);
  page.setDefaultTimeout(Number(process.env.PATIENCE_MS ?? 180_000));
  page.on('pageerror', (error) => faults.push(String(error)));
  page.on(
    'request',
    (request) => /^(file|blob|data):/.test(request.url()) || faults.push(request.url()),
  );
  writeFileSync(join(folder, 'page.html'), html);
  await page.goto(pathToFileURL(join(folder, 'page.html')).href);
  return page;
}

/** Some tags, after the classic scripts of the games that they name. */
export function openTags(tags: string, options?: BrowserContextOptions): Promise<Page> {
  const scripts = [...new Set(tags.match(/(?<=game=")[\w-]+/g))].map(
    (id) => `<script src="${new URL(`../dist/nsi-${id}.js`, import.meta.url).href}"></script>`,
  );
  const head = `<!doctype html><html lang="en"><meta charset="utf-8"><title>Games</title>`;
  return openPage(`${head}${scripts.join('')}<main>${tags}</main>`, options);
}

/** The actions of each match on the page. */
export function actionsOn(page: Page): Promise<(readonly unknown[] | undefined)[]> {
  return page.evaluate(() =>
    [...document.querySelectorAll('nsi-game')].map(({ match }) => match?.actions),
  );
}

export async function seriousFaults(page: Page): Promise<string[]> {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate<axe.AxeResults>('axe.run()');
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
}
