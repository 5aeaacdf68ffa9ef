import { mkdirSync, realpathSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { enterScratchFolder } from '../fixtures/nsi';
import { importFile } from './import-file';

test('each file of a user’s keeps its own place, in TypeScript or CommonJS too', async () => {
  const folder = realpathSync(enterScratchFolder());
  mkdirSync('outils é');
  writeFileSync('outils é/a.cjs', "module.exports = require('node:path').basename(__dirname);");
  writeFileSync('outils é/b.ts', 'export const b: string = import.meta.filename;');
  writeFileSync(
    'jeu.js',
    "\uFEFFexport { default as a } from './outils é/a.cjs'; export * from './outils é/b';",
  );
  expect({ ...(await importFile('jeu.js')) }).toEqual({
    a: 'outils é',
    b: join(folder, 'outils é', 'b.ts'),
  });
});

test('a fault in a file that it imports is placed there', async () => {
  enterScratchFolder();
  writeFileSync('jeu.js', "import './règles.js';");
  writeFileSync('règles.js', 'export const a = 1;\n\nconst = 2;');
  await expect(importFile('jeu.js')).rejects.toThrow(/SyntaxError.*\(règles\.js, line 3\)/);
});
