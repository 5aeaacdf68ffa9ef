// Runs the built command, since the process's own streams are what is tested.
import { spawnSync } from 'node:child_process';
import { closeSync, existsSync, openSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { beforeEach, describe, expect, test } from 'vitest';
import { enterScratchFolder } from '../fixtures/nsi';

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

describe.skipIf(process.platform === 'win32')('with room for only part of a file', () => {
  beforeEach(() => void enterScratchFolder());
  const cramped = (rest) =>
    spawnSync('sh', ['-c', `ulimit -f 1; "$0" "$1" draw maze ${rest}`, process.execPath, NSI]);

  test('the old file is untouched, and no draft is left', () => {
    writeFileSync('maze.svg', 'before');
    expect(cramped('--seed 1 --out maze.svg').status).toBe(2);
    expect(readFileSync('maze.svg', 'utf8')).toBe('before');
    expect(readdirSync('.')).toEqual(['maze.svg']);
  });

  test('a redirected output that is cut short is a failure', () => {
    expect(cramped('--seed 1 > maze.txt').status).toBe(2);
  });
});
