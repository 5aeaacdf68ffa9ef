// What the tests do on the pupil's page, and what they read back from it.
import { randomUUID } from 'node:crypto';
import { mkdir, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { pupilPage, type PupilPageOptions } from '@nsi/desk';
import type { Exercise } from '@nsi/grader';
import type { Page } from 'playwright-core';
import { click, expectText, scratch, upload, visit } from './browser';

/** Writes an exercise's page, and gives its path. */
export async function pageOf(exercise: Exercise, options?: PupilPageOptions): Promise<string> {
  const page = await pupilPage(exercise, options);
  if (!page) throw new Error(`${exercise.id} has no page.`);
  const path = scratch(randomUUID(), page[0]);
  await mkdir(dirname(path));
  await writeFile(path, page[1]);
  return path;
}

export async function enter(page: Page, name = 'Léa Martin', word = ''): Promise<Page> {
  await page.locator('[name=who]').fill(name);
  await page.locator('[name=word]').fill(word);
  await page.keyboard.press('Enter');
  await page.locator('.sheet').waitFor();
  return page;
}

/** Opens the page in a fresh profile, as Léa Martin. */
export const workOn = async (...where: Parameters<typeof visit>): Promise<Page> =>
  enter(await visit(...where));

export async function openFiles(page: Page, files: Record<string, string | Buffer>): Promise<void> {
  await upload(page, /^(Ouvrir|Open)$/, files);
  await expectText(page, Object.keys(files)[0], '.messages');
}

/** Waits for the check to end, and gives each task's status. */
export async function statuses(page: Page): Promise<Record<string, string>> {
  await page.locator('.summary').waitFor();
  const pairs = await page
    .locator('.verdict')
    .evaluateAll((all) =>
      all.map((one) => [one.querySelector('h3')?.textContent, one.classList[1]]),
    );
  return Object.fromEntries(pairs) as Record<string, string>;
}

export async function check(page: Page): Promise<Record<string, string>> {
  await click(page, /^(Vérifier|Check)$/);
  await page.locator('.busy').waitFor({ state: 'detached' });
  return statuses(page);
}

/** Without the spaces, quotes and escapes by which one text has many spellings. */
export function squeezed(text: string): string {
  return text
    .replace(/\\+(?:u([\da-f]{4})|x([\da-f]{2}))/gi, (_, long?: string, short?: string) =>
      String.fromCharCode(parseInt(long ?? short ?? '', 16)),
    )
    .replace(/&(quot|#39|#x27);|\\+[nt]|[\s\\"'`]/g, '')
    .replaceAll('&lt;', '<')
    .replaceAll('&gt;', '>');
}

/** A page's text with all that it packs, at any depth, other than Python itself. */
export function unpacked(text: string): string {
  const own = text.replace(/data-name="python\/[^<]*/g, '');
  const runs = own.split(/[^A-Za-z\d+/]+/).filter(({ length }) => length >= 24);
  const inner = runs.map((run) => {
    const bytes = Buffer.from(run, 'base64');
    return run.startsWith('H4sI') ? unpacked(gunzipSync(bytes).toString()) : bytes.toString();
  });
  return [own, ...inner].join('\n');
}
