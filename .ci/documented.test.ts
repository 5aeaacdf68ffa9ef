// What is exported is a promise, so a user must be able to read about it.
import { readdirSync, readFileSync } from 'node:fs';
import { PUBLISHED, SOURCES } from '@nsi/build/workspace';
import { expect, test } from 'vitest';

/** The words of a page's code, in blocks or in line. Prose may use `solve` or `grid` by chance. */
function namesIn(page: string): string[] {
  const code = readFileSync(page, 'utf8').match(/```[^]*?```|`[^`\n]+`/g) ?? [];
  return code.flatMap((text) => text.match(/\w+/g) ?? []);
}

function pagesIn(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = `${folder}/${entry.name}`;
    if (entry.isDirectory()) return entry.name === 'node_modules' ? [] : pagesIn(path);
    return path.endsWith('.md') ? [path] : [];
  });
}

const MANUAL = pagesIn('docs').flatMap(namesIn);

test.each([...SOURCES])(
  'the manual or the README names all that %s exports',
  async (entry, source) => {
    const own = PUBLISHED.filter(({ manifest }) => `${entry}/`.startsWith(`${manifest.name}/`));
    const known = new Set([
      ...MANUAL,
      ...own.flatMap(({ folder }) => namesIn(`${folder}/README.md`)),
    ]);
    const exported = Object.keys((await import(source)) as object);
    expect(exported.filter((name) => !known.has(name))).toEqual([]);
  },
);
