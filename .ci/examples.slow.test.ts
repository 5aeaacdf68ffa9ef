// Runs the example scripts and the code of every README and manual page, on the built packages.
// A comment `// => text` (`# => text` in Python) promises a line of output.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PUBLISHED } from '@nsi/build/workspace';
import { pythonClient, serverModule } from '@nsi/rpc';
import { loadPyodide } from 'pyodide';
import { expect, onTestFinished, test } from 'vitest';

const inFolder = (folder) => readdirSync(folder).map((name) => `${folder}/${name}`);
const read = (path) => readFileSync(path, 'utf8');

const pages = ['.', 'docs', ...PUBLISHED.map(({ folder }) => folder), ...inFolder('examples')]
  .flatMap(inFolder)
  .filter((path) => path.endsWith('.md'));

function blocks(language) {
  const fence = new RegExp(`^\`\`\`${language}\\n(.*?)^\`\`\`$`, 'gms');
  return pages.flatMap((page) =>
    [...read(page).matchAll(fence)].map(([, code], index) => [`${page}, block ${index + 1}`, code]),
  );
}

function expectPromisedLines(code, output) {
  const promised = [...code.matchAll(/(?:\/\/|#) => (.*)/g)].map(([, line]) => line.trim());
  expect(output.split('\n').map((line) => line.trim())).toEqual(expect.arrayContaining(promised));
}

const node = (args, input) =>
  execFileSync(process.execPath, args, {
    input,
    encoding: 'utf8',
    env: { ...process.env, FORCE_COLOR: '0' },
  });

const scripts = inFolder('examples/node').filter((path) => /(?<!\.test)\.js$/.test(path));

test.each(scripts)('%s', (path) => {
  const output = node([path]);
  expect(output).not.toBe('');
  expectPromisedLines(read(path), output);
});

test.each(blocks('js'))('%s', (_name, code) => {
  expectPromisedLines(code, node(['--input-type=module'], code));
});

async function loadPythonWithEngines() {
  const address = `data:text/javascript,${encodeURIComponent(serverModule)}`;
  const { default: createServer } = await import(/* @vite-ignore */ address);
  const loaded = await loadPyodide();
  loaded.FS.writeFile('nsi.py', pythonClient);
  loaded.pyimport('nsi').connect(createServer());
  return loaded;
}

let python;

test.each(blocks('python'))('Python of %s', async (_name, code) => {
  python ??= await loadPythonWithEngines();
  const lines = [];
  python.setStdout({ batched: (line) => lines.push(line) });
  python.runPython(code, { globals: python.toPy({}) });
  expectPromisedLines(code, lines.join('\n'));
});

// A subject does not run alone, so these two blocks are fenced as `py`.
test('the manual’s subject and solution make an exercise', () => {
  const folder = mkdtempSync(join(tmpdir(), 'nsi-manual-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const [subject, solution] = blocks('py').map(([, code], index) => {
    const path = join(folder, ['sujet.py', 'corrige.py'][index]);
    writeFileSync(path, code);
    return path;
  });
  const check = ['exercise', 'check', solution, '--subject', subject];
  expect(node(['packages/cli/bin/nsi.js', ...check])).toMatch(/moyenne.*jours_chauds/s);
});
