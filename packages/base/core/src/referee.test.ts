import { refusal } from '@nsi/build/refusal';
import { describe, expect, test } from 'vitest';
import { dice, hide, nim, pennies } from '../fixtures/tiny-games';
import { GameError, replay, run, runAsync } from '.';

const first = () => (_view, legal) => legal[0];

describe.each([run, runAsync])('%o', (play) => {
  test('a bot that writes on its view and its list plays the same game as one that does not', async () => {
    const vandal = () => (view, legal) => {
      const [move] = legal;
      view.sticks = 1;
      view.guesses?.push(0, 0);
      legal.reverse().pop();
      return move;
    };
    for (const game of [nim, hide, pennies]) {
      const result = await play(game, {}, { bots: { 1: vandal, 2: vandal }, seed: 1 });
      expect(result).toEqual(await play(game, {}, { bots: { 1: first, 2: first }, seed: 1 }));
      expect(replay(game, result.save)).toEqual(result.state);
    }
  });

  test('a game that knows its moves by identity gets its own back', async () => {
    const moves = [{ take: 1 }];
    const game = {
      ...nim,
      legalActions: ({ sticks }) => (sticks > 0 ? moves : []),
      step: (state, move) => nim.step(state, moves.indexOf(move) + 1),
    };
    expect((await play(game, {}, { bots: { 1: first, 2: first } })).outcome.winner).toBe(2);
  });

  test.each([
    [[first, first]],
    [{ 3: first }],
    [{ red: first }],
    [first],
    [new Map([[1, first]])],
    [{ 1: 'hard' }],
    [null],
  ])('refuses the bots %o', async (bots) => {
    await expect(async () => play(nim, {}, { bots })).rejects.toThrow(refusal('bad-options'));
  });

  test.each([[[null, first, first]], [{ 1: first, 2: first, 3: undefined, name: 'twins' }]])(
    'seats the bots %o',
    async (bots) => {
      expect((await play(nim, {}, { bots })).save.actions).toEqual(Array(10).fill(1));
    },
  );
});

test('waits for a bot to sit down and to move, after the opening', async () => {
  const slow = async () => async (_view, legal) => legal.at(-1);
  const result = await runAsync(nim, {}, { bots: { 1: slow, 2: slow }, opening: [1, 1] });
  expect(result).toMatchObject({ forfeit: null, outcome: { winner: 1 } });
  expect(result.save.actions).toEqual([1, 1, 3, 3, 2]);
});

const outOfMemory = new GameError('memory', { fr: 'Plein.', en: 'Full.' });

test.each([
  ['illegal', () => () => 4, 'The move 4 is not among the legal moves, [1,2,3].'],
  ['illegal', () => (_view, legal) => legal[legal.push(9) - 1], 'The move 9'],
  ['illegal', () => () => undefined, 'The move undefined'],
  ['exception', () => (view) => view.no.such, 'TypeError'],
  ['exception', () => Promise.reject('down'), '"down"'],
  ['exception', () => 1, 'Bot 2'],
  ['memory', () => () => Promise.reject(outOfMemory), 'Full.'],
])('%s is a forfeit, with its seat and the save so far', async (reason, bot, words) => {
  const { forfeit, outcome, save, state } = await runAsync(nim, {}, { bots: { 1: first, 2: bot } });
  expect([forfeit.player, forfeit.reason, outcome, save.actions]).toEqual([2, reason, null, [1]]);
  expect(forfeit.text.en).toContain(words);
  expect(replay(nim, save)).toEqual(state);
});

test('a bot that never answers, or blocks past its time, forfeits', async () => {
  const block = () => {
    for (const end = performance.now() + 20; performance.now() < end;);
    return 1;
  };
  for (const choose of [() => new Promise(() => undefined), block]) {
    const { forfeit } = await runAsync(nim, {}, { bots: { 1: () => choose }, timeout: 5 });
    expect(forfeit).toMatchObject({ player: 1, reason: 'timeout' });
  }
});

test('where both move at once, the one at fault forfeits', async () => {
  const { forfeit } = await runAsync(pennies, {}, { bots: { 2: () => () => 'edge' } });
  expect(forfeit).toMatchObject({ player: 2, reason: 'illegal', move: 'edge' });
});

test("a bot's draws do not give the other's away", async () => {
  const spy =
    ({ random }) =>
    () =>
      random.randrange(10);
  const found = async (play) => {
    const games = Array.from({ length: 30 }, (_, seed) =>
      play(hide, {}, { bots: { 2: spy }, seed }),
    );
    return (await Promise.all(games)).filter(({ state }) => state.found).length;
  };
  expect(await found(run)).toBeLessThan(10);
  expect(await found(runAsync)).toBeLessThan(10);
});

test('the same seed gives the same game', async () => {
  expect(await runAsync(dice, { seed: 'Ada' })).toEqual(await runAsync(dice, { seed: 'Ada' }));
});
