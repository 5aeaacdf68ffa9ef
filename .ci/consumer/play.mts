// What a project outside the checkout writes. It is compiled as an ES module and as CommonJS.
import * as connect4 from '@nsi/connect4';
import { hard } from '@nsi/connect4/bots';
import { Solver } from '@nsi/connect4/solver';
import { Match, randomBot, run, type Engine } from '@nsi/core';

const engine: Engine = connect4;
const match = new Match(connect4, { rows: 6 });
for (const column of [6, 0, 6, 0, 6, 0, 6]) match.play(column);
const reason: 'line' | 'board-full' | undefined = match.outcome?.reason;

const { outcome } = run(connect4, {}, { bots: { 1: hard, 2: randomBot }, seed: 'NSI' });
const score = new Solver().solve(connect4.fromMoves('226744515337'));
if (reason !== 'line' || outcome?.winner !== 1 || score !== 7)
  throw new Error(`${engine.id} went wrong`);

export function mistakes(): unknown[] {
  return [
    // @ts-expect-error -- no such option
    new Match(connect4, { colums: 7 }),
    // @ts-expect-error -- a column is a number
    match.play('3'),
    // @ts-expect-error -- no such reason
    match.outcome?.reason === 'checkmate',
    // @ts-expect-error -- a bot must answer with a column
    run(connect4, {}, { bots: { 1: () => () => 'left' } }),
  ];
}
