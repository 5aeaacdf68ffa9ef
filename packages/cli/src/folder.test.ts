import { mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { refusal } from '@nsi/build/refusal';
import { expect, test } from 'vitest';
import { enterScratchFolder } from '../fixtures/nsi';
import { checkFolder, writeFolder } from './folder';

test('a report that cannot be written whole leaves the earlier one as it was', async () => {
  enterScratchFolder();
  await writeFolder('r', [['index.html', 'old']]);
  await expect(
    writeFolder('r', [
      ['index.html', 'new'],
      ['index.html/a.html', ''],
    ]),
  ).rejects.toThrow(refusal('bad-file'));
  expect([readdirSync('r'), readFileSync('r/index.html', 'utf8')]).toEqual([['index.html'], 'old']);
});

test('the check leaves no trace, and finds a folder in the way', async () => {
  enterScratchFolder();
  await checkFolder('a/b');
  expect(readdirSync('.')).toEqual([]);
  mkdirSync('r/index.html', { recursive: true });
  await expect(checkFolder('r')).rejects.toThrow(refusal('bad-file'));
});
