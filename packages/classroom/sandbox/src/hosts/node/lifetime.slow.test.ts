import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';

const BUILT = new URL('../../../dist/index.js', import.meta.url);

/** A program that opens a sandbox, says so, and goes on with `rest`. */
async function parentOf(rest) {
  const script = `import { Sandbox } from '${BUILT}';
    const sandbox = await Sandbox.open({ 'a.py': 'def f(): sum(range(10**15))' }, { functions: ['f'], limits: { seconds: 3600 } });
    console.log('open');
    await new Promise((resolve) => process.stdin.on('end', resolve).resume());
    ${rest}`;
  const parent = spawn(process.execPath, ['--input-type=module', '-e', script]);
  onTestFinished(() => parent.kill('SIGKILL'));
  await once(parent.stdout, 'data');
  const child = readFileSync(`/proc/${parent.pid}/task/${parent.pid}/children`, 'utf8').trim();
  parent.stdin.end();
  return { parent, child };
}

function stateOf(pid) {
  try {
    return readFileSync(`/proc/${pid}/stat`, 'utf8').split(' ')[2].replace('Z', 'gone');
  } catch {
    return 'gone';
  }
}

// Well under the minute after which an idle child is retired.
const PATIENCE = { timeout: 30_000 };

test('an idle child keeps no program alive, and ends with it', async () => {
  const { parent, child } = await parentOf('await sandbox.close();');
  await expect.poll(() => parent.exitCode, PATIENCE).toBe(0);
  await expect.poll(() => stateOf(child), PATIENCE).toBe('gone');
});

test('a child stuck in a loop ends when its parent is killed', async () => {
  const { parent, child } = await parentOf("await sandbox.call({ name: 'f' });");
  await expect.poll(() => stateOf(child), PATIENCE).toBe('R');
  parent.kill('SIGKILL');
  await expect.poll(() => stateOf(child), PATIENCE).toBe('gone');
});
