// Runs the built command, since the process's own streams are what is tested.
import { spawnSync } from 'node:child_process';
import { closeSync, existsSync, openSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';

const NSI = fileURLToPath(new URL('../bin/nsi.js', import.meta.url));

test.runIf(existsSync('/dev/full'))('a full disk on standard output gets one sentence', () => {
  const full = openSync('/dev/full', 'w');
  const args = [NSI, 'draw', 'maze', '--seed', '1', '--lang', 'en'];
  const { status, stderr } = spawnSync(process.execPath, args, { stdio: ['ignore', full, 'pipe'] });
  closeSync(full);
  expect([status, `${stderr}`]).toEqual([
    2,
    'The output could not be written in full: the disk is full.\n',
  ]);
});
