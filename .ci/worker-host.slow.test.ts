// The built grader, bundled for a browser into one file that is opened from the disk.
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { binaryClock } from '@nsi/exercises';
import { grade, readFiles } from '@nsi/grader';
import { readPythonAssets, Sandbox } from '@nsi/sandbox';
import { Uint8ArrayReader, Uint8ArrayWriter, ZipWriter } from '@zip.js/zip.js';
import { build } from 'esbuild';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { launchChromium } from '@nsi/build/chromium';

const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval' data:; worker-src data:";

const PAGE_SCRIPT = `import { binaryClock } from '@nsi/exercises';
import { grade, readFiles } from '@nsi/grader';
import { Sandbox, useWorkers } from '@nsi/sandbox';

const bytesOf = (text) => Uint8Array.fromBase64?.(text) ?? Uint8Array.from(atob(text), (c) => c.charCodeAt(0));
useWorkers(() => Object.fromEntries(ASSETS.map(([name, text]) => [name, bytesOf(text)])));
window.Sandbox = Sandbox;
window.mark = async (zip) => {
  const copies = await readFiles([{ path: 'class.zip', bytes: bytesOf(zip) }]);
  return JSON.stringify(await grade(binaryClock, copies, { jobs: 1 }));
};`;

const SOLUTIONS = 'packages/classroom/exercises/src/binary-clock/solutions';
const RIGHT = readFileSync(join(SOLUTIONS, readdirSync(SOLUTIONS)[0]), 'utf8');
const withBody = (body) => `${RIGHT}\ndef en_binaire(nombre):\n${body.replace(/^/gm, '    ')}\n`;
const COPIES = {
  'a-right': RIGHT,
  'b-loop': withBody('while True: pass'),
  'c-bomb': withBody('l = []\nwhile True: l.append(bytes(10**7))'),
  'd-except': withBody('while True:\n    try:\n        while True: pass\n    except: pass'),
  'e-vandal': `${RIGHT}
import builtins, json, math, os, shutil, sys
open("reste.txt", "w").write("x")
shutil.rmtree("/sandbox")
os.close(1)
math.pi = 3
builtins.divmod = builtins.format = builtins.bin = builtins.reversed = json.dumps = None
sys.monitoring.register_callback(3, sys.monitoring.events.JUMP, None)`,
  'f-right': RIGHT,
};

const folder = mkdtempSync(join(tmpdir(), 'nsi-page-'));
const requests = [];
let browser;
let page;

beforeAll(async () => {
  const assets = Object.entries(await readPythonAssets()).map(([name, bytes]) => [
    name,
    Buffer.from(bytes).toString('base64'),
  ]);
  const { outputFiles } = await build({
    stdin: { contents: PAGE_SCRIPT, resolveDir: '.' },
    bundle: true,
    write: false,
    platform: 'browser',
    tsconfigRaw: {},
  });
  const file = join(folder, 'page.html');
  writeFileSync(
    file,
    `<!doctype html><meta charset="utf-8"><meta http-equiv="Content-Security-Policy" content="${POLICY}">
<script>const ASSETS = ${JSON.stringify(assets)};</script>
<script>${outputFiles[0].text.replaceAll('<!--', '\\x3c!--')}</script>`,
  );
  browser = await launchChromium();
  page = await browser.newPage();
  await page.goto(pathToFileURL(file).href, { timeout: 0 });
  page.context().on('request', (request) => requests.push(request.url()));
});

afterAll(async () => {
  await browser?.close();
  rmSync(folder, { recursive: true });
});

async function zipOf(copies) {
  const writer = new ZipWriter(new Uint8ArrayWriter(), { useWebWorkers: false });
  for (const [name, source] of Object.entries(copies)) {
    await writer.add(`${name}.py`, new Uint8ArrayReader(new TextEncoder().encode(source)));
  }
  return writer.close();
}

async function markInNode(bytes) {
  const copies = await readFiles([{ path: 'class.zip', bytes }]);
  return JSON.parse(JSON.stringify(await grade(binaryClock, copies, { jobs: 1 })));
}

test('a zip gets the same report in a Web Worker as in Node', async () => {
  const zip = await zipOf(COPIES);
  const report = await markInNode(zip);
  const reasons = report.copies.map(
    ({ tasks }) => tasks.find(({ id }) => id === 'en_binaire')?.reason,
  );
  expect(reasons.slice(0, 4)).toEqual([undefined, 'timeout', 'memory', 'timeout']);
  expect([0, 4, 5].map((rank) => report.copies[rank].mark)).toEqual([20, null, 20]);
  const inPage = await page.evaluate(
    (text) => globalThis.mark(text),
    Buffer.from(zip).toString('base64'),
  );
  expect(JSON.parse(inPage)).toEqual(report);
  expect(requests.filter((address) => !address.startsWith('data:'))).toEqual([]);
});

const BUSY = `import copy, random, re
turns = 0
def f():
    global turns
    seen = []
    while True:
        turns += 1
        grid = copy.deepcopy([[random.randint(0, 2)] * (turns % 5)])
        seen = seen + [re.sub("1", "X", f"{grid}") for _ in range(turns % 3)]
def count(): return turns`;

test('the steps run out at the very same turn in a Web Worker as in Node', async () => {
  const countTurns = async (source, open = (...args) => globalThis.Sandbox.open(...args)) => {
    const sandbox = await open({ 'main.py': source }, { functions: ['f', 'count'] });
    const turns = [];
    for (const steps of [1000, 10_000, 60_000]) {
      await sandbox.call({ name: 'f', steps });
      turns.push((await sandbox.call({ name: 'count', keepState: true })).result);
    }
    await sandbox.close();
    return turns;
  };
  const turns = await countTurns(BUSY, (...args) => Sandbox.open(...args));
  expect(turns[0]).toBeGreaterThan(100);
  expect(await page.evaluate(countTurns, BUSY)).toEqual(turns);
});

test('a worker serves trusted Python, keeps a program from JavaScript, and is ended if it hangs', async () => {
  const answers = await page.evaluate(async () => {
    const trusted = {
      modules: {
        'own.py': 'from _runtime.service import ask\ndef main(program, line): return ask(line)',
      },
      service: 'export default () => (line) => `${line} ${origin}`;',
    };
    const options = { functions: ['f'], trusted, limits: { seconds: 10 } };
    const sandbox = await globalThis.Sandbox.open({ 'a.py': 'def f(): return 1' }, options);
    const kindOf = async (source) => (await sandbox.call({ name: 'f', source })).error?.kind;
    const found = [
      (await sandbox.run('own.main', 'origin:')).value,
      await kindOf('import sys; sys.modules["pyodide.ffi"].to_js([])'),
      await kindOf('sum(range(10**15))'),
      (await sandbox.call({ name: 'f' })).result,
    ];
    await sandbox.close();
    return found;
  });
  expect(answers).toEqual(['origin: null', 'crashed', 'killed', 1]);
});
