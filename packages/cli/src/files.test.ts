import { readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { enterScratchFolder, nsi } from '../fixtures/nsi.js';

test.each([
  ['embed connect4', 'connect4.html'],
  ['desk --out 1A.json', '1A.json'],
  ['serve --client tests.py', 'tests.py'],
])('nsi %s replaces its own file, and never the user’s', async (line, file) => {
  enterScratchFolder();
  expect((await nsi(line)).status).toBe(0);
  expect((await nsi(line)).status).toBe(0);

  writeFileSync(file, 'mine');
  expect((await nsi(line)).status).toBe(2);
  expect(readFileSync(file, 'utf8')).toBe('mine');
});
