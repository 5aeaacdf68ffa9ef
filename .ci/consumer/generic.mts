// Generic code over any engine compiles with no cast, and a win has a winner.
import * as cardRow from '@nsi/card-row';
import * as connect4 from '@nsi/connect4';
import {
  Match,
  run,
  runAsync,
  typed,
  type ActionOf,
  type Engine,
  type OptionsOf,
  type Player,
  type PlayerOf,
  type StateOf,
} from '@nsi/core';
import * as pong from '@nsi/pong';
import { hard } from '@nsi/pong/bots';

function start<E extends Engine>(engine: E, options: OptionsOf<E>): StateOf<E> {
  return new Match(engine, options).state;
}

function reduce<E extends Engine>(engine: E, state: StateOf<E>, action: ActionOf<E>): StateOf<E> {
  return typed(engine).step(state, action).state;
}

function winnerOf<E extends Engine>(engine: E, state: StateOf<E>): PlayerOf<E> | 'nobody' {
  const end = typed(engine).outcome(state);
  return end?.result === 'win' ? end.winner : 'nobody';
}

const winners: (Player | 'nobody')[] = [
  winnerOf(connect4, reduce(connect4, start(connect4, {}), 3)),
];
const ends = [
  connect4.outcome(connect4.init()),
  new Match(connect4).outcome,
  run(connect4, {}, { bots: { 1: (view, legal) => legal[view.connect % legal.length] } }).outcome,
  run(
    connect4,
    {},
    {
      bots: {
        1:
          ({ random }) =>
          (_view, legal) =>
            random.choice(legal),
      },
    },
  ).outcome,
  run(pong, {}, { bots: { 1: hard }, seed: 1 }).outcome,
  (await runAsync(connect4, {}, { bots: { 2: (_view, legal) => Promise.resolve(legal[0]) } }))
    .outcome,
];
for (const end of ends) if (end?.result === 'win') winners.push(end.winner);
console.log(winners);

export function mistakes(): unknown[] {
  return [
    // @ts-expect-error -- a seed is needed
    pong.init({}),
    // @ts-expect-error -- a seed is needed
    new Match(pong),
    // @ts-expect-error -- a seed or a row is needed
    new Match(cardRow, { count: 4 }),
    // @ts-expect-error -- a game for two
    new Match(connect4).play(3, { player: 3 }),
    // @ts-expect-error -- a game for two
    run(connect4, {}, { bots: { 3: (_view: unknown, legal: number[]) => legal[0] } }),
  ];
}
