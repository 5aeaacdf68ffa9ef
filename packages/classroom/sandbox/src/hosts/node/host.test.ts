import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Sandbox } from '../../index';

vi.mock('node:child_process', { spy: true });

// Node's permission model refuses every spelling of a network path.
test('the child is given no path, so it starts wherever it is installed', async () => {
  await (await Sandbox.open({}, { functions: [] })).close();
  const flags = vi.mocked(spawn).mock.calls.flatMap(([, given]) => given);
  expect(flags).toContainEqual(expect.stringMatching(/permission$/));
  expect(flags.join()).not.toMatch(/[/\\]|allow-fs/);
});

test("a program reaches none of the host's files, processes, variables or sockets", async () => {
  const folder = mkdtempSync(join(tmpdir(), 'nsi-guard-'));
  writeFileSync(join(folder, 'marks.txt'), 'private');
  let connections = 0;
  const server = createServer((socket) => (connections++, socket.destroy())).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  const sandbox = await Sandbox.open({ 'main.py': 'def f(): pass' }, { functions: ['f'] });
  onTestFinished(async () => {
    await sandbox.close();
    server.close();
    rmSync(folder, { recursive: true });
  });
  const run = (source) =>
    sandbox.call({ name: 'f', source: `folder = ${JSON.stringify(folder)}\n${source}` });

  for (const source of [
    'open(folder + "/marks.txt").read()',
    'open(folder + "/new.txt", "w").write("x")',
    'import posix; assert posix.system("touch " + folder + "/new.txt") == 0',
    'import importlib; importlib.import_module("js").process',
    'import importlib; importlib.import_module("pyodide_js").mountNodeFS("/mnt", folder)',
    'from pyodide.code import run_js; run_js("1")',
    'from pyodide.ffi import to_js; to_js([]).constructor.constructor("return 1")()',
    `import socket; socket.socket().connect(("127.0.0.1", ${port}))`,
    `import urllib.request; urllib.request.urlopen("http://127.0.0.1:${port}")`,
  ]) {
    expect((await run(source)).error, source).toBeDefined();
  }
  await run('import subprocess; subprocess.run(["touch", folder + "/new.txt"])');
  await run('import os; os.system("touch " + folder + "/new.txt")');
  expect((await run('import os; os.write(1, b"{}\\n"); 5')).result).toBe(5);
  expect((await run('import os; list(os.environ.values())')).result).not.toContain(
    process.env.PATH,
  );
  expect(readdirSync(folder)).toEqual(['marks.txt']);
  expect(connections).toBe(0);
});

test('a signal ends the child and rejects the pending call', async () => {
  const controller = new AbortController();
  const files = { 'main.py': 'def f(): return sum(range(10**15))' };
  const sandbox = await Sandbox.open(files, { functions: ['f'], signal: controller.signal });
  const pending = sandbox.call({ name: 'f' });
  setTimeout(() => controller.abort(), 100);
  await expect(pending).rejects.toMatchObject({ name: 'AbortError' });
});
