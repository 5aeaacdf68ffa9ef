import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { NSI } from '../command';
import type { Row, Sample } from '../row';
import { watch } from '../watch';

const ROBOTS = fileURLToPath(new URL('../../../../examples/classroom/robots', import.meta.url));
const SIMPLE = ['robot-1.py', 'robot-2.py', 'robot-5'];

/** Timed by the wall clock, which is what a class waits for. With no samples, they are built in. */
async function hold(samples: readonly string[], bots: number, hasPage = false): Promise<Sample> {
  const folder = mkdtempSync(join(tmpdir(), 'nsi-bench-'));
  for (let index = 0; index < bots && samples.length > 0; index++) {
    const name = samples[index % samples.length];
    cpSync(join(ROBOTS, name), join(folder, 'bots', `${index}-${name}`), { recursive: true });
  }
  const command = [NSI[1], 'tournament', 'connect4', '--format', 'json'];
  try {
    // A first game leaves Python's snapshot on the disk.
    await watch([...command, join(ROBOTS, SIMPLE[0]), '--bots', 'random']);
    const start = performance.now();
    const page = hasPage ? ['--out', join(folder, 'page')] : [];
    const builtIn = ['--bots', Array<string>(bots).fill('random').join()];
    const entrants = samples.length > 0 ? [join(folder, 'bots')] : builtIn;
    const { seconds, megabytes, output } = await watch([...command, ...entrants, ...page]);
    const { games } = JSON.parse(output) as { games: { forfeit: unknown }[] };
    return {
      seconds: (performance.now() - start) / 1000,
      count: games.length,
      megabytes,
      answer: `${games.length} games, ${games.filter(({ forfeit }) => forfeit).length} forfeits`,
      remark: `${seconds.toFixed(0)} s of CPU`,
    };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export const tournaments: Row[] = [
  {
    id: 'tournament',
    unit: 'games',
    expected: '240 games, 0 forfeits',
    isLong: true,
    contenders: [
      { name: '30 simple bots', measure: () => hold(SIMPLE, 30) },
      { name: 'the same, with the page', measure: () => hold(SIMPLE, 30, true) },
      { name: '30 built-in random bots', measure: () => hold([], 30) },
    ],
  },
  {
    // Thirty of them play twenty times as many games.
    id: 'minimax-tournament',
    unit: 'games',
    expected: '12 games, 0 forfeits',
    isLong: true,
    contenders: [{ name: '4 depth-4 minimax bots', measure: () => hold(['robot-3.py'], 4) }],
  },
];
