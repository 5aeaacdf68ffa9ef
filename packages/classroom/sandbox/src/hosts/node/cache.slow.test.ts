import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test, vi } from 'vitest';

const folder = mkdtempSync(join(tmpdir(), 'nsi-cache-'));
afterAll(() => rmSync(folder, { recursive: true }));

/** The package as a new process would find it. */
async function fresh(cache) {
  vi.stubEnv('NSI_CACHE_DIR', cache);
  vi.resetModules();
  return import('../../index');
}

async function answer({ Sandbox }) {
  const sandbox = await Sandbox.open({ 'a.py': 'def f(): return 42' }, { functions: ['f'] });
  const { result } = await sandbox.call({ name: 'f' });
  await sandbox.close();
  return result;
}

test('concurrent first runs leave one snapshot, and a corrupt one is made again', async () => {
  const runs = [await fresh(folder), await fresh(folder)];
  expect(await Promise.all(runs.map(answer))).toEqual([42, 42]);
  expect(readdirSync(folder)).toHaveLength(1);

  const file = join(folder, readdirSync(folder)[0]);
  const corrupt = readFileSync(file).fill(7, 5000, 5_000_000);
  writeFileSync(file, corrupt);
  expect(await answer(await fresh(folder))).toBe(42);
  expect(readFileSync(file).equals(corrupt)).toBe(false);
});

test('a cache that cannot be written does not stop Python', async () => {
  writeFileSync(join(folder, 'file'), '');
  const run = await fresh(join(folder, 'file', 'cache'));
  expect(await answer(run)).toBe(42);
});
