import * as connect4 from '@nsi/connect4';
import { expect, test } from 'vitest';
import { connect4Console } from '../pupil';
import { discsAfter, FOURS, ILLUSIONS, SPILLS, tasksShown, WRAPS } from './shapes';
import { allGames } from './suite';

const games = allGames();
const ofShape = (kind, { cells }) =>
  games.filter((game) => game.kind === kind && `${game.plan.own}` === `${cells}`);

test('the engine ends each game as it is meant to end, on the planned disc', () => {
  for (const { moves, kind, plan } of games) {
    const state = connect4.fromMoves(moves.map((column) => column + 1).join(''));
    const result = connect4.outcome(state)?.result;
    expect(result).toBe(['win', 'draw'].includes(kind) ? kind : undefined);
    expect(discsAfter(moves.slice(0, -1))[plan.last]).toBe(0);
    expect(plan.own.map((cell) => discsAfter(moves)[cell])).toEqual(
      plan.own.map(() => plan.player),
    );
  }
});

test('all 69 lines and 99 wraps are played by both players, with each disc that can be last', () => {
  expect([FOURS.length, WRAPS.length]).toEqual([69, 99]);
  for (const shape of [...FOURS, ...WRAPS]) {
    const plans = ofShape(shape.kind === 'four' ? 'win' : 'wrap', shape).map(({ plan }) => plan);
    const lasts = shape.task === 'victoire_colonne' ? 1 : 4;
    expect(new Set(plans.map(({ last }) => last)).size, `${shape.cells}`).toBe(lasts);
    expect(new Set(plans.map(({ player }) => player)).size, `${shape.cells}`).toBe(2);
  }
  expect(SPILLS.filter((shape) => ofShape('wrap', shape).length === 0)).toEqual([]);
});

test('a draw ends in each column, and each direction wins on move 42', () => {
  const full = games
    .filter(({ moves }) => moves.length === 42)
    .filter(({ task }) => task === 'match_nul');
  expect(full.map(({ by, moves }) => by ?? moves.at(-1))).toEqual([
    ...[0, 1, 2, 3, 4, 5, 6],
    ...['victoire_ligne', 'victoire_colonne', 'victoire_diagonale'],
  ]);
});

test('nine games in ten hold no illusion that belongs to another task', () => {
  const clean = games.filter(({ task, moves }) =>
    tasksShown(ILLUSIONS, moves).every((shown) => shown === task),
  );
  expect(clean.length / games.length).toBeGreaterThan(0.9);
});

test('the examples of the statement end as their tasks say', () => {
  const results = connect4Console.tasks.slice(0, 4).map(({ example }) => {
    const moves = example.en.split(':')[1].replace(/\D/g, '');
    return connect4.outcome(connect4.fromMoves(moves)).result;
  });
  expect(results).toEqual(['win', 'win', 'win', 'draw']);
});
