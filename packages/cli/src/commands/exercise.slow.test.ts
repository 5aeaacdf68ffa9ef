import { spawnSync } from 'node:child_process';
import { copyFileSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { BlobReader, Uint8ArrayWriter, ZipReader } from '@zip.js/zip.js';
import { beforeEach, expect, test } from 'vitest';
import { exercise, read, RIGHT, TASK, write } from '../../fixtures/exercise';
import { enterScratchFolder, nsi } from '../../fixtures/nsi';

beforeEach(() => void enterScratchFolder());

test.each([
  ['return n + 4', 0, '✓ Fault 1'],
  ['return n + 3', 1, '✗ Fault 1'],
])('check, with the fault %j, exits %i', async (body, status, line) => {
  exercise(TASK, `faults: [{ task: 'double', source: 'def double(n): ${body}' }]`);
  expect(await nsi('exercise check exo.js')).toMatchObject({
    status,
    stdout: expect.stringContaining(line),
  });
});

test.skipIf(process.platform === 'win32')(
  'the Gradescope zip marks with nothing else installed',
  async () => {
    write(
      'prof/commun/cas.mjs',
      "import { Random } from '@nsi/rng';\nexport const n = new Random(1).randint(1, 9);",
    );
    write("prof/l’exo d'ici/solution.py", RIGHT);
    write(
      "prof/l’exo d'ici/mon exo.js",
      `import { readFileSync } from 'node:fs';
import { n } from '../commun/cas.mjs';
const solution = readFileSync(new URL('solution.py', import.meta.url), 'utf8');
export default { id: 'exo', tasks: [{ id: 'double', points: 1, solution, cases: [{ args: [n], expected: 2 * n }] }] };`,
    );
    const bin = new URL('../../bin/nsi.js', import.meta.url).pathname;
    const exported = spawnSync(process.execPath, [
      decodeURIComponent(bin),
      'exercise',
      'export',
      "prof/l’exo d'ici/mon exo.js",
      '--for',
      'gradescope',
      '--lang',
      'en',
    ]);
    expect(String(exported.stderr)).toBe('');
    const zip = new ZipReader(new BlobReader(new Blob([readFileSync('exo-gradescope.zip')])));
    const entries = await zip.getEntries();
    for (const entry of entries) {
      write(`autograder/source/${entry.filename}`, await entry.getData(new Uint8ArrayWriter()));
    }
    const scripts = entries.filter(({ executable }) => executable).map(({ filename }) => filename);
    expect(scripts).toEqual(['setup.sh', 'run_autograder']);
    const licences = read('autograder/source/nsi/LICENCES.txt');
    expect(licences).not.toContain('(no licence file)');
    const licensed = licences.match(/(?<=^\/\*! Licence: )\S+/gm);
    expect(licensed).toEqual(expect.arrayContaining(['pyodide', 'commander', '@zip.js/zip.js']));
    copyFileSync('autograder/source/run_autograder', 'autograder/run_autograder');
    const env = { PATH: `${dirname(process.execPath)}:/usr/bin:/bin` };
    const results = () => {
      spawnSync('bash', ['autograder/run_autograder'], { env });
      return JSON.parse(read('autograder/results/results.json'));
    };

    expect(results()).toMatchObject({ score: 0, tests: [] });
    write('autograder/submission/a.py', RIGHT);
    expect(results()).toMatchObject({ score: 20, tests: [{ name: 'double', status: 'passed' }] });
    write('autograder/source/nsi/nsi.mjs', 'damaged(');
    expect(results()).toMatchObject({ score: 0, output: expect.stringContaining('could not run') });
  },
);
