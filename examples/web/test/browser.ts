import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import { afterAll, beforeAll, expect, inject, onTestFinished } from 'vitest';
import { launchChromium } from '@nsi/build/chromium';
import { games, generators } from '@nsi/games';

export const GAMES = [
  'bataille',
  'card-row',
  'connect4',
  'mastermind',
  'platformer',
  'pong',
  'tetris',
];
export const DEMOS = Object.keys({ ...games, ...generators });
export const LAPTOP = { viewport: { width: 1280, height: 640 } };
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

let browser: Browser | undefined;
beforeAll(async () => {
  browser = await launchChromium();
});
afterAll(() => browser?.close());

interface Visit extends BrowserContextOptions {
  /** Stops the page's clock at this time. It then moves only with `page.clock.runFor`. */
  readonly time?: string;
}

/** Opens a page in a fresh tab. The test fails on a console error or a request to anywhere else. */
export async function visit(path: string, { time, ...device }: Visit = {}): Promise<Page> {
  if (!browser) throw new Error('Chromium has not started.');
  const site = inject('site');
  const context = await browser.newContext({
    locale: 'en-GB',
    timezoneId: 'UTC',
    ...LAPTOP,
    ...device,
  });
  context.setDefaultTimeout(Number(process.env.PATIENCE_MS ?? 120_000));
  const faults: string[] = [];
  context.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  context.on('weberror', (error) => faults.push(String(error.error())));
  await context.route(
    (url) => !url.href.startsWith(site),
    (route) => {
      faults.push(`Request to ${route.request().url()}`);
      return route.abort();
    },
  );
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });

  const page = await context.newPage();
  if (time) {
    await page.clock.install({ time: Date.parse(time) - 3_600_000 });
    await page.clock.pauseAt(time);
  }
  await go(page, site + path);
  return page;
}

/** Loads a page, and waits for the game that it then fetches. */
export async function go(page: Page, url = page.url()): Promise<void> {
  await (url === page.url() ? page.reload() : page.goto(url));
  await page.locator('main svg').first().waitFor();
}

/** Waits until the status line, or the alert, says something. */
export async function expectText(page: Page, text: string, role = 'status'): Promise<void> {
  const read = (): Promise<string[]> => page.locator(`[role=${role}]`).allTextContents();
  await expect.poll(async () => (await read()).join().replaceAll('\u00a0', ' ')).toContain(text);
}

export function addressOf(page: Page): Record<string, string> {
  return Object.fromEntries(new URL(page.url()).searchParams);
}

export function click(page: Page, name: string): Promise<void> {
  return page.getByRole('button', { name, exact: true }).click();
}

export async function press(page: Page, ...keys: string[]): Promise<void> {
  for (const key of keys) await page.keyboard.press(key);
}

/** The view and the outcome, as the page shows them under its hood. */
export async function inspect(page: Page): Promise<unknown> {
  if (!(await page.locator('details[open]').count())) await page.locator('summary').click();
  return JSON.parse(await page.locator('.as-json:not(:empty)').innerText());
}

/** The discs of Connect Four. */
export const discs = (page: Page): Promise<number> => page.locator('[data-key]').count();

/** All that the board says to a screen reader. */
export const labelsOf = (page: Page): Promise<(string | null)[]> =>
  page.locator('[part=board] [aria-label]').evaluateAll((all) => all.map((one) => one.ariaLabel));

/** Clicks a button that saves a file, and gives that file's path. */
export async function download(page: Page, name = 'Save'): Promise<string> {
  const [file] = await Promise.all([page.waitForEvent('download'), click(page, name)]);
  return file.path();
}

export async function upload(page: Page, content: string | Buffer): Promise<void> {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), click(page, 'Open')]);
  const buffer = Buffer.from(content);
  await chooser.setFiles({ name: 'game.json', mimeType: 'application/json', buffer });
}
