// What the tests hand to the desk, and what they read back from it.
import { randomUUID } from 'node:crypto';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import * as zip from '@zip.js/zip.js/lib/zip-core-custom.js';
import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { download, nsi, scratch } from './browser';

const OPTIONS = { useWebWorkers: false };

export const SOLUTION = `"""Deux fonctions"""

def double(n):
    """Renvoie le double de n.

    >>> double(2)
    4
    """
    return 2 * n

def signe(n):
    """Renvoie -1, 0 ou 1."""
    return (n > 0) - (n < 0)

assert double(-7) == -14
assert [signe(-5), signe(0), signe(8)] == [-1, 0, 1]
`;
export const DOUBLE = 'def double(x):\n    return x + x\n';
export const SIGN = 'def signe(x):\n    return 0 if x == 0 else x // abs(x)\n';

export const WORKSHEET = `Identifiant,Nom complet,Note,Note maximale,Feedback par commentaires
Participant 1,Inès Acacia,,20,
Participant 2,Hugo Bouleau,,20,
Participant 3,Lina Frêne,,20,
`;

/** A path from the repository's root. */
export const inRepository = (path: string): string =>
  fileURLToPath(new URL(`../../../../${path}`, import.meta.url));

export const example = (name: string): Promise<string> =>
  readFile(inRepository(`examples/classroom/${name}`), 'utf8');

export async function zipOf(files: Record<string, string>): Promise<Uint8Array> {
  const writer = new zip.ZipWriter(new zip.Uint8ArrayWriter(), OPTIONS);
  for (const [path, text] of Object.entries(files))
    await writer.add(path, new zip.TextReader(text));
  return writer.close();
}

export async function unzip(path: string): Promise<Record<string, string>> {
  const bytes = new Uint8Array(await readFile(path));
  const files: Record<string, string> = {};
  for (const entry of await new zip.ZipReader(
    new zip.Uint8ArrayReader(bytes),
    OPTIONS,
  ).getEntries()) {
    if (!entry.directory) files[entry.filename] = await entry.getData(new zip.TextWriter());
  }
  return files;
}

/** Writes the files in a new folder, and gives its path. */
export async function folderOf(files: Record<string, string | Uint8Array>): Promise<string> {
  const folder = scratch(randomUUID(), 'classe');
  for (const [path, content] of Object.entries(files)) {
    await mkdir(dirname(join(folder, path)), { recursive: true });
    await writeFile(join(folder, path), content);
  }
  return folder;
}

/** Drags files or folders from the disk onto the page, as a mouse would. */
export async function drop(page: Page, ...files: string[]): Promise<void> {
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files, dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const) {
    await session.send('Input.dispatchDragEvent', { type, x: 600, y: 400, data });
  }
  await session.detach();
}

/** Drops these files, given by name. */
export async function give(page: Page, files: Record<string, string | Uint8Array>): Promise<void> {
  const folder = await folderOf(files);
  await drop(page, ...Object.keys(files).map((name) => join(folder, name)));
}

/** Stores classes in clear, as version 0.1 did. The page keeps its database open. */
export async function storeInClear(page: Page, classes: object[]): Promise<void> {
  await page.evaluate(async (binders) => {
    const request = indexedDB.open('nsi-desk');
    request.onupgradeneeded = () => request.result.createObjectStore('classes');
    await new Promise((resolve) => (request.onsuccess = resolve));
    const store = request.result.transaction('classes', 'readwrite').objectStore('classes');
    binders.forEach((binder, at) => {
      const id = `old${at}`;
      store.put({ id, isFiled: false, changedAt: 1.7e12 + at, revision: `r${at}`, ...binder }, id);
    });
    await new Promise((resolve) => (store.transaction.oncomplete = resolve));
  }, classes);
}

export async function openTab(page: Page, name: string): Promise<void> {
  const tab = page.locator('header nav').getByRole('link', { name });
  await tab.click();
  await tab.and(page.locator('[aria-current=page]')).waitFor();
}

export async function type(page: Page, label: string, text: string): Promise<void> {
  await page.getByLabel(label, { exact: true }).fill(text);
  await page.keyboard.press('Tab');
}

/** Waits until the class view has these pupils and marks, and all is stored. */
export async function expectMarks(page: Page, marks: Record<string, string>): Promise<void> {
  const read = async (): Promise<unknown> => {
    const rows = await page.locator('.sheet tbody :is(th, .mark)').allTextContents();
    return Object.fromEntries(
      rows.flatMap((text, at) => (at % 2 ? [] : [[text.trim(), rows[at + 1]]])),
    );
  };
  await expect.poll(read).toEqual(marks);
  await stored(page);
}

export async function stored(page: Page): Promise<void> {
  await page.locator('[data-storing=false]').waitFor();
}

/** The command grades the open class's book anew, and reports the very same. */
export async function expectSameAsCommand(page: Page): Promise<void> {
  await openTab(page, 'Exporter');
  const results = await readFile(await download(page, 'JSON'), 'utf8');
  const book = await download(page, 'Enregistrer le carnet');
  const again = await nsi('book', book, '--regrade', '--format', 'json');
  expect(JSON.parse(again)).toEqual(JSON.parse(results));
}
