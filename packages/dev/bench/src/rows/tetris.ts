import { replay, run } from '@nsi/core';
import * as tetris from '@nsi/tetris';
import { bcts, playStraightDrops } from '@nsi/tetris/bots';
import * as turns from '@nsi/tetris/turns';
import { timed, type Row, type Sample } from '../row';

const PATHS = 3_497_187;
const HOUR = 3600 * tetris.TICKS_PER_SECOND;
const ROUNDS = 200;
const GAMES = 200;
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
  const { save } = run(turns, { seed: 42 });
  const boards = save.actions.map(
    (_, played) =>
      turns.view(replay(turns, { ...save, actions: save.actions.slice(0, played) })).board,
  );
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

const name = '@nsi/tetris';

export const tetrisRows: Row[] = [
  {
    id: 'tetris-perft',
    unit: 'paths',
    expected: String(PATHS),
    contenders: [{ name, measure: () => timed(PATHS, () => tetris.perft('IOLJS')) }],
  },
  {
    id: 'tetris-placements',
    unit: 'calls',
    expected: '3031',
    contenders: [{ name, measure: listPlacements }],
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
