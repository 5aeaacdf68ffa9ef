// What `run` adds to a game: each row is beside a loop that shows the bot the game's own data.
import * as connect4 from '@nsi/connect4';
import { run, type Engine } from '@nsi/core';
import * as mastermind from '@nsi/mastermind';
import { privateRandom, type RandomSource } from '@nsi/rng';
import { timed, type Row, type Sample } from '../row';

type Play = (engine: Engine, options: object, seed: number) => number;

function ownBot({ random }: { random: RandomSource }) {
  return (_view: unknown, legal: readonly unknown[]): unknown => random.choice(legal);
}

const throughRun: Play = (engine, options, seed) =>
  run(engine, options, { bots: { 1: ownBot, 2: ownBot }, seed }).save.actions.length;

/** The same draws as the seats of `run`, and so the same games. */
const throughStep: Play = (engine, options, seed) => {
  const bots = [1, 2].map((player) => ownBot({ random: privateRandom(`${player}:${seed}`) }));
  let moves = 0;
  for (let state = engine.init(options); !engine.outcome(state); moves++) {
    const [player] = engine.toPlay(state);
    const move = bots[player - 1](engine.view(state, player), engine.legalActions(state));
    state = engine.step(state, move).state;
  }
  return moves;
};

function running(id: string, engine: Engine, options: object, games: number): Row {
  function measure(play: Play): Sample {
    const sample = timed(0, () => {
      let moves = 0;
      for (let seed = 0; seed < games; seed++) moves += play(engine, options, seed);
      return moves;
    });
    return { ...sample, count: Number(sample.answer) };
  }
  return {
    id,
    unit: 'moves',
    contenders: [
      { name: '`run`', measure: () => measure(throughRun) },
      { name: 'a loop on `step`', measure: () => measure(throughStep) },
    ],
  };
}

export const runs = [
  running('run-connect4', connect4, {}, 100_000),
  running('run-mastermind-6x8', mastermind, { pegs: 6, colours: 8 }, 200),
];
