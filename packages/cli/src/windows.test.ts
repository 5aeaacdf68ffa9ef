// What Windows and its shells do otherwise, brought about on any system.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { open, rename } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { enterScratchFolder } from '../fixtures/nsi';
import { fileError, unswallow } from './files';
import { expandWildcards } from './wildcards';
import { list } from './flags';
import { checkFolder, writeFolder } from './folder';

vi.mock('node:fs/promises', { spy: true });

const refusal = (code) => Object.assign(new Error(code), { code, syscall: 'rename' });

test.each([
  [['a,b'], ['a', 'b']],
  [['a b'], ['a', 'b']],
  [
    [' a , b', 'c'],
    ['a', 'b', 'c'],
  ],
  [['mon robot, v2.js'], ['mon robot, v2.js']],
  [['hard mon robot, v2.js easy'], ['hard', 'mon robot, v2.js', 'easy']],
  [[''], ['']],
])('a list flag given %j', (values, items) => {
  enterScratchFolder();
  writeFileSync('mon robot, v2.js', '');
  expect(values.reduce((earlier, value) => list(value, earlier), undefined)).toEqual(items);
});

test('wildcards that the shell left are expanded, and nothing else is a pattern', () => {
  const folder = enterScratchFolder();
  mkdirSync('1G (2)');
  for (const name of ['b.PY', 'a.py', 'a.txt', '1G (2)/[c]1.py', '1G (2)/c1.py'])
    writeFileSync(name, '');
  expect(expandWildcards(['*.py', 'x.py', '*.zip'])).toEqual(['a.py', 'b.PY', 'x.py', '*.zip']);
  expect(expandWildcards(['1G*/[c]?.py'])).toEqual(['1G (2)/[c]1.py']);
  expect(expandWildcards([join(folder, '1G (2)', 'c*')]).map((path) => join(path))).toEqual([
    join(folder, '1G (2)', 'c1.py'),
  ]);
});

test.each([
  ['1G A"', ['1G A']],
  ['1G A" --out rapport', ['1G A', '--out', 'rapport']],
  ['Un écran de 15"', ['Un écran de 15"']],
  ['1G A', ['1G A']],
])('a folder that PowerShell completed arrives as %j', (argument, meant) => {
  enterScratchFolder();
  mkdirSync('1G A');
  expect(unswallow(argument)).toEqual(meant);
});

test('a message shows a path as it was typed', () => {
  const path = String.raw`\\serveur\profs\notes.csv`;
  expect(fileError(path, refusal('EBUSY')).message).toContain(`"${path}"`);
});

test('a file open in a spreadsheet is found before the grading, and costs no part of a report', async () => {
  enterScratchFolder();
  const files = (text) => ['a.html', 'notes.csv', 'index.html'].map((name) => [name, text]);
  await writeFolder('r', files('old'));
  vi.mocked(open).mockRejectedValueOnce(refusal('EBUSY'));
  await expect(checkFolder('r')).rejects.toThrow('open in another program');

  const real = await vi.importActual('node:fs');
  vi.mocked(rename).mockImplementation(async (from, to) => {
    if ([from, to].includes(join('r', 'notes.csv'))) throw refusal('EPERM');
    real.renameSync(from, to);
  });
  await expect(writeFolder('r', files('new'))).rejects.toThrow(
    /notes\.csv.*open in another program/,
  );
  const left = readdirSync('r').map((name) => [name, readFileSync(join('r', name), 'utf8')]);
  expect(left.sort()).toEqual(files('old').sort());
});
