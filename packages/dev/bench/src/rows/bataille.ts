import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { analyse, type PickUp } from '@nsi/bataille';
import { timed, type Row, type Sample } from '../row';

const DEALS = 100_000;

/** Draws, wins of each player, and tricks, over the deals that end. */
function analyseAll(pickUp: PickUp): number[] {
  const totals = [0, 0, 0, 0];
  for (let seed = 0; seed < DEALS; seed++) {
    const { winner, tricks } = analyse({ seed, pickUp });
    if (tricks === null) continue;
    totals[winner ?? 0]++;
    totals[3] += tricks;
  }
  return totals;
}

function measurePython(pickUp: PickUp): Sample {
  const script = fileURLToPath(new URL('../peers/bataille.py', import.meta.url));
  return JSON.parse(
    execFileSync('python3', [script, pickUp, String(DEALS)], { encoding: 'utf8' }),
  ) as Sample;
}

export const deals = (['winner-first', 'table'] as const).map((pickUp): Row => ({
  id: `bataille-${pickUp}`,
  unit: 'deals',
  contenders: [
    { name: '@nsi/bataille', measure: () => timed(DEALS, () => analyseAll(pickUp)) },
    { name: 'CPython', measure: () => measurePython(pickUp) },
  ],
}));
