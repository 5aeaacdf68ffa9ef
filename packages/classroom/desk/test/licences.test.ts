import { exercises } from '@nsi/exercises';
import { expect, test } from 'vitest';
import { scratch, visit } from './browser';
import { pageOf } from './pupil';

async function licensed(path) {
  const page = await visit(path);
  await page.locator('.licences summary').click();
  const notices = await page.locator('.licences pre:visible').allTextContents();
  return notices.map((text) => text.split(' ')[0]);
}

test("each page shows its own licences, and the desk those of the pupil's page too", async () => {
  const pupil = await licensed(await pageOf(exercises.connect4));
  const desk = await licensed(scratch('nsi.html'));
  const held = [
    'pyodide',
    '@fontsource-variable/nunito',
    '@codemirror/view',
    'preact',
    'jschardet',
  ];
  expect(pupil).toEqual(expect.arrayContaining(held));
  expect(desk).toEqual(expect.arrayContaining([...pupil, '@zip.js/zip.js', 'read-excel-file']));
  expect(pupil).not.toContain('read-excel-file');
});
