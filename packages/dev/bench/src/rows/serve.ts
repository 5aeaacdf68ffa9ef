import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { run } from '@nsi/core';
import * as pong from '@nsi/pong';
import { hard } from '@nsi/pong/bots';
import { NSI } from '../command';
import type { Row, Sample } from '../row';

/** A minute of Pong from CPython, one call a move. The clock starts at the first reply. */
function measure(way: 'serve' | 'replay'): Sample {
  const maxSteps = 60 * pong.TICKS_PER_SECOND;
  const { save } = run(pong, { seed: 1 }, { bots: { 1: hard, 2: hard }, maxSteps });
  return inPython('serve.py', way, JSON.stringify(save));
}

function inPython(name: string, way: string, input = ''): Sample {
  const script = fileURLToPath(new URL(`../peers/${name}`, import.meta.url));
  const folder = mkdtempSync(join(tmpdir(), 'nsi-bench-'));
  try {
    execFileSync(NSI[0], [NSI[1], 'serve', '--client', join(folder, 'nsi.py')]);
    const NSI_COMMAND = NSI.map((word) => `"${word}"`).join(' ');
    const output = execFileSync('python3', [script, way], {
      input,
      encoding: 'utf8',
      env: { ...process.env, NSI_COMMAND, PYTHONPATH: folder },
    });
    return JSON.parse(output) as Sample;
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export const pongFromPython: Row = {
  id: 'serve-pong',
  unit: 'calls',
  isLong: true,
  contenders: [
    { name: 'nsi serve', measure: () => measure('serve') },
    { name: 'nsi replay -', measure: () => measure('replay') },
  ],
};

export const connect4FromPython: Row = {
  id: 'serve-connect4',
  unit: 'moves',
  contenders: [
    { name: 'Match', measure: () => inPython('loop.py', 'match') },
    { name: 'three requests a move', measure: () => inPython('loop.py', 'plain') },
  ],
};
