// Generic code over any engine compiles with no cast, and a win has a winner.
import * as connect4 from '@nsi/connect4';
import {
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
  return typed(engine).init(options);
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
  run(typed(connect4), {}).outcome,
  run(typed(pong), { seed: 1 }, { bots: { 1: hard } }).outcome,
  (await runAsync(connect4, {})).outcome,
];
for (const end of ends) if (end?.result === 'win') winners.push(end.winner);
console.log(winners);
