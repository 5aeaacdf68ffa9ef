import { replay, run, type Bot } from '@nsi/core';
import { Random } from '@nsi/rng';
import * as tetris from '@nsi/tetris';
import { bcts, playStraightDrops } from '@nsi/tetris/bots';
import * as turns from '@nsi/tetris/turns';
import { timeCommand } from '../command';
import { timed, type Row, type Sample, type Settings } from '../row';

const QUEUE = 'IOLJS';
const PATHS = 3_497_187;
const HOUR = 3600 * tetris.TICKS_PER_SECOND;
const ROUNDS = 200;
const GAMES = 200;
const TURN_GAMES = 2000;
const LINES_WANTED = 3000;

function replayAnHour(): Sample {
  const { state, save } = run(
    tetris,
    { seed: 42, rules: 'guideline' },
    { bots: { 1: bcts }, maxSteps: HOUR },
  );
  return timed(
    save.actions.length,
    () => replay(tetris, save),
    (end) => String(JSON.stringify(end) === JSON.stringify(state)),
  );
}

function playToTheEnd(): Sample {
  let [lines, pieces] = [0, 0];
  const sample = timed(0, () => {
    for (let seed = 1; seed <= GAMES; seed++) {
      const game = playStraightDrops({ seed });
      lines += game.lines;
      pieces += game.pieces;
    }
    return lines / GAMES > LINES_WANTED;
  });
  return {
    ...sample,
    count: pieces,
    remark: `${Math.round(lines / GAMES)} lines a game on 10 × 10, over ${GAMES} games`,
  };
}

/** Every piece on the boards that a random game goes through. */
function listPlacements(): Sample {
  const boards = [];
  const random = new Random(42);
  for (let state = turns.init({ seed: 42 }); !turns.outcome(state);) {
    boards.push(turns.view(state).board);
    state = turns.step(state, random.choice(turns.legalActions(state))).state;
  }
  const calls = boards.flatMap((board) => tetris.KINDS.map((kind) => ({ board, kind })));
  return timed(ROUNDS * calls.length, () => {
    let found = 0;
    for (let round = 0; round < ROUNDS; round++) {
      for (const { board, kind } of calls)
        found += tetris.placements(board, kind, { rules: 'guideline' }).length;
    }
    return found / ROUNDS;
  });
}

/** Random games, through `legalActions` and `step`. */
function playTurns(rules: tetris.Rules): Sample {
  const random = new Random(42);
  const sample = timed(0, () => {
    let steps = 0;
    for (let seed = 0; seed < TURN_GAMES; seed++) {
      for (let state = turns.init({ seed, rules }); !turns.outcome(state); steps++) {
        state = turns.step(state, random.choice(turns.legalActions(state))).state;
      }
    }
    return steps;
  });
  return { ...sample, count: Number(sample.answer) };
}

/** The baseline: the same games, with the places chosen beforehand and none listed. */
function replayTurns(rules: tetris.Rules): Sample {
  const random = new Random(42);
  const bot: Bot<turns.View, turns.Action> = () => (_, legal) => random.choice(legal);
  const saves = Array.from(
    { length: TURN_GAMES },
    (_, seed) => run(turns, { seed, rules }, { bots: { 1: bot } }).save,
  );
  const steps = saves.reduce((sum, { actions }) => sum + actions.length, 0);
  const countEnded = (): number =>
    saves.filter((save) => turns.outcome(replay(turns, save))).length;
  return timed(steps, countEnded, (ended) => (ended === TURN_GAMES ? String(steps) : 'unfinished'));
}

async function countOutside({ perft = '' }: Settings): Promise<Sample> {
  const { output, ...cost } = await timeCommand([...perft.split(' '), QUEUE]);
  return { ...cost, count: PATHS, answer: /Nodes: (\d+)/.exec(output)?.[1] ?? output };
}

const name = '@nsi/tetris';

export const tetrisRows: Row[] = [
  {
    id: 'tetris-perft',
    unit: 'paths',
    expected: String(PATHS),
    contenders: [
      { name, measure: () => timed(PATHS, () => tetris.perft(QUEUE)) },
      { name: 'outside perft', needs: 'perft', measure: countOutside },
    ],
  },
  {
    id: 'tetris-placements',
    unit: 'calls',
    expected: '3069',
    contenders: [{ name, measure: listPlacements }],
  },
  {
    id: 'tetris-turns-classroom',
    unit: 'steps',
    expected: '43472',
    contenders: [
      { name, measure: () => playTurns('classroom') },
      { name: '`step` alone', measure: () => replayTurns('classroom') },
    ],
  },
  {
    id: 'tetris-turns-guideline',
    unit: 'steps',
    expected: '46881',
    contenders: [
      { name, measure: () => playTurns('guideline') },
      { name: '`step` alone', measure: () => replayTurns('guideline') },
    ],
  },
  {
    id: 'tetris-ticks',
    unit: 'ticks',
    expected: 'true',
    isLong: true,
    contenders: [{ name, measure: replayAnHour }],
  },
  {
    id: 'tetris-bot',
    unit: 'pieces',
    expected: 'true',
    isLong: true,
    contenders: [{ name, measure: playToTheEnd }],
  },
];
