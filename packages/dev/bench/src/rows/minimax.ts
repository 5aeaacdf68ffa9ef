import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import type { Row, Sample } from '../row';

const MOVES = 12;
const pathOf = (path: string): string => fileURLToPath(new URL(path, import.meta.url));
const BOT = pathOf('../../../../examples/classroom/robots/robot-3.py');
const GAME = pathOf('../peers/minimax.py');

async function inSandbox(): Promise<Sample> {
  const { Sandbox } = await import('@nsi/sandbox');
  const source = [BOT, GAME].map((path) => readFileSync(path, 'utf8')).join('\n');
  const limits = { steps: MOVES * 5_000_000, seconds: 300 };
  const sandbox = await Sandbox.open({ 'bot.py': source }, { functions: ['play'], limits });
  const start = performance.now();
  const { result } = await sandbox.call({
    name: 'play',
    source: `play(choisir_colonne, ${MOVES})`,
  });
  const seconds = (performance.now() - start) / 1000;
  await sandbox.close();
  return { seconds, count: MOVES, answer: result as string, megabytes: null };
}

const inCPython = (): Sample =>
  JSON.parse(execFileSync('python3', [GAME, BOT, String(MOVES)], { encoding: 'utf8' })) as Sample;

export const minimaxMoves: Row = {
  id: 'minimax-moves',
  unit: 'moves',
  contenders: [
    { name: '@nsi/sandbox', measure: inSandbox },
    { name: 'CPython', measure: inCPython },
  ],
};
