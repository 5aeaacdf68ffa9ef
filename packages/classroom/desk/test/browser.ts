import { execFile } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import axe from 'axe-core';
import type { Browser, BrowserContext, BrowserContextOptions, Page } from 'playwright-core';
import { afterAll, beforeAll, expect, inject, onTestFinished } from 'vitest';
import { launchChromium } from '@nsi/build/chromium';

export const LAPTOP = { viewport: { width: 1366, height: 768 } };
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

export const PASSPHRASE = 'trois petits tours';

const NSI = fileURLToPath(new URL('../../../cli/bin/nsi.js', import.meta.url));

let browser: Browser | undefined;
beforeAll(async () => {
  browser = await launchChromium();
});
afterAll(() => browser?.close());

/** A path in the tests' own folder. */
export const scratch = (...names: string[]): string => join(inject('folder'), ...names);

export async function freshProfile(device: BrowserContextOptions = {}): Promise<BrowserContext> {
  if (!browser) throw new Error('Chromium has not started.');
  const context = await browser.newContext({ locale: 'fr-FR', ...LAPTOP, ...device });
  context.setDefaultTimeout(Number(process.env.PATIENCE_MS ?? 180_000));
  onTestFinished(() => context.close());
  return context;
}

/** Opens a file in a fresh profile. The test fails on a console error or on any request. */
export async function visitLocked(path: string, device: BrowserContextOptions = {}): Promise<Page> {
  const address = pathToFileURL(path).href;
  const context = await freshProfile(device);
  const faults: string[] = [];
  context.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  context.on('weberror', (error) => faults.push(String(error.error())));
  context.on('request', (request) => {
    const url = request.url();
    if (!url.startsWith(address) && !/^(data|blob):/.test(url)) faults.push(`Request to ${url}`);
  });
  onTestFinished(() => expect(faults).toEqual([]));
  const page = await context.newPage();
  await page.goto(address);
  return page;
}

/** The same, and a desk is given its passphrase. */
export async function visit(path: string, device: BrowserContextOptions = {}): Promise<Page> {
  const page = await visitLocked(path, device);
  if (path === scratch('nsi.html')) {
    await page.locator('.unlock').click();
    await unlock(page);
  }
  return page;
}

/** Answers the desk, which asks for a passphrase or for a new one. */
export async function unlock(page: Page, passphrase = PASSPHRASE): Promise<void> {
  const fields = page.locator('dialog [type=password]');
  await fields.first().waitFor();
  for (const field of await fields.all()) await field.fill(passphrase);
  await page.keyboard.press('Enter');
  await fields.first().waitFor({ state: 'detached' });
}

/** Opens the desk again, in this tab or at that address. */
export async function reopen(page: Page, address?: string): Promise<Page> {
  await (address ? page.goto(address) : page.reload());
  await unlock(page);
  return page;
}

export function click(page: Page, name: string | RegExp): Promise<void> {
  const control = page.getByRole('button', { name }).or(page.getByRole('link', { name }));
  return control.first().click();
}

/** Waits until the page, or a part of it, says something. */
export async function expectText(page: Page, text: string, selector = 'body'): Promise<void> {
  const read = async (): Promise<string> =>
    (await page.locator(selector).allInnerTexts()).join('\n').replace(/\s+/g, ' ');
  await expect.poll(read).toContain(text);
}

/** Clicks a button that saves a file, and gives that file's path, which ends in its name. */
export async function download(page: Page, name: string | RegExp): Promise<string> {
  const [file] = await Promise.all([page.waitForEvent('download'), click(page, name)]);
  const path = scratch(randomUUID(), file.suggestedFilename());
  await file.saveAs(path);
  return path;
}

/** Clicks a button that asks for files, and gives it these: paths, or texts by name. */
export async function upload(
  page: Page,
  name: string | RegExp,
  files: string | string[] | Record<string, string | Buffer>,
): Promise<void> {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), click(page, name)]);
  if (typeof files === 'string' || Array.isArray(files)) return chooser.setFiles(files);
  const made = Object.entries(files).map(([file, content]) => ({
    name: file,
    mimeType: 'application/octet-stream',
    buffer: Buffer.from(content),
  }));
  return chooser.setFiles(made);
}

/** axe finds no serious fault on the screen as it stands. */
export async function expectAccessible(page: Page): Promise<void> {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate<axe.AxeResults>('axe.run({ iframes: false })');
  const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
  expect(serious.map(({ id, nodes }) => [id, nodes.map(({ html }) => html)])).toEqual([]);
}

/** Runs the built command in French, and gives what it printed. */
export async function nsi(...args: string[]): Promise<string> {
  const options = { cwd: scratch(), maxBuffer: 1e8 };
  const run = promisify(execFile)(process.execPath, [NSI, '--lang', 'fr', ...args], options);
  return (await run).stdout;
}

/** Tabs to a control, however far it is, and presses Enter. */
export async function reach(page: Page, name: string | RegExp): Promise<void> {
  const control = page.getByRole('button', { name }).or(page.getByRole('link', { name })).first();
  await control.waitFor();
  const hasFocus = (): Promise<boolean> => control.evaluate((one) => one.matches(':focus'));
  for (let presses = 0; presses < 80 && !(await hasFocus()); presses++) {
    await page.keyboard.press('Tab');
  }
  expect(await hasFocus()).toBe(true);
  await page.keyboard.press('Enter');
}
