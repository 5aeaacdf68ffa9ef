import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fromMoves } from '@nsi/connect4';
import { Solver } from '@nsi/connect4/solver';
import { NSI, timeCommand } from '../command';
import { timed, type Row, type Sample, type Settings } from '../row';

/** The first lines of one of Pascal Pons's test sets, each as its moves and its score. */
function readSet({ positions = '' }: Settings, name: string, count: number): string[][] {
  const lines = readFileSync(join(positions, name), 'utf8').trim().split(/\r?\n/);
  return lines.slice(0, count).map((line) => line.split(' '));
}

function countWrong(set: readonly string[][], scores: readonly unknown[]): string {
  return `${set.filter(([, score], index) => Number(score) !== Number(scores[index])).length} wrong`;
}

async function solveByCommand(
  command: readonly string[],
  set: readonly string[][],
): Promise<Sample> {
  const { output, ...cost } = await timeCommand(
    command,
    set.map(([moves]) => `${moves}\n`).join(''),
  );
  const answers = output
    .trim()
    .split('\n')
    .map((line) => line.split(' '));
  const nodes = answers.reduce((sum, fields) => sum + Number(fields[2]), 0) / set.length;
  const answer = countWrong(
    set,
    answers.map(([, score]) => score),
  );
  return { ...cost, count: set.length, answer, remark: `${Math.round(nodes)} nodes a position` };
}

function withoutBook(name: string, count: number): Row {
  const ours = [...NSI, 'solve', 'connect4', '--no-book', '--nodes'];
  return {
    id: `solver-${name}`,
    unit: 'positions',
    expected: '0 wrong',
    needs: 'positions',
    contenders: [
      {
        name: 'nsi solve',
        measure: (settings) => solveByCommand(ours, readSet(settings, `Test_${name}`, count)),
      },
      {
        name: 'outside solver',
        needs: 'solver',
        measure: (settings) =>
          solveByCommand(
            settings.solver?.split(' ') ?? [],
            readSet(settings, `Test_${name}`, count),
          ),
      },
    ],
  };
}

function solveWithBook(settings: Settings): Sample {
  const set = readSet(settings, 'Test_L1_R3', 100);
  const solver = new Solver();
  const samples = set.map(([moves]) => timed(1, () => solver.solve(fromMoves(moves))));
  const times = samples.map(({ seconds }) => seconds).sort((a, b) => a - b);
  const seconds = times.reduce((sum, time) => sum + time);
  const [mean, high, worst] = [seconds / set.length, times[94], times[99]].map(
    (time) => `${time.toFixed(2)} s`,
  );
  return {
    seconds,
    count: set.length,
    answer: countWrong(
      set,
      samples.map(({ answer }) => answer),
    ),
    megabytes: samples[99].megabytes,
    remark: `mean ${mean}, 95th percentile ${high}, worst ${worst}`,
  };
}

export const solving: Row[] = [
  withoutBook('L2_R2', 1000),
  withoutBook('L1_R2', 50),
  {
    id: 'solver-L1_R3-book',
    unit: 'positions',
    expected: '0 wrong',
    needs: 'positions',
    isLong: true,
    contenders: [{ name: '@nsi/connect4/solver', measure: solveWithBook }],
  },
];
