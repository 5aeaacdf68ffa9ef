// Bots in JavaScript only: the slow tier has the pupils'.
import * as bataille from '@nsi/bataille';
import * as cardRow from '@nsi/card-row';
import * as connect4 from '@nsi/connect4';
import { medium, random } from '@nsi/connect4/bots';
import { Match } from '@nsi/core';
import * as pong from '@nsi/pong';
import { expect, test } from 'vitest';
import { playTournament, tournamentJson } from './index';

const named = (bots) => Object.entries(bots).map(([name, bot]) => ({ name, bot }));
const leftmost = () => (_, legal) => legal[0];

/** Each names a number, twice, and the higher total wins. */
const auction = {
  id: 'auction',
  options: {},
  init: () => [],
  step: (bids, bid) => ({ state: [...bids, bid], events: [] }),
  legalActions: (bids) => (bids.length < 4 ? [...Array(40).keys()] : []),
  toPlay: (bids) => (bids.length < 4 ? [(bids.length % 2) + 1] : []),
  outcome(bids) {
    if (bids.length < 4) return null;
    const winner = [2, null, 1][Math.sign(bids[2] - bids[3]) + 1];
    return { result: winner ? 'win' : 'draw', winner, reason: 'bid' };
  },
  view: (bids) => bids,
  toText: String,
  narrate: String,
};
const bidders = (bids) => bids.map((bid, index) => ({ name: `b${index}`, bot: () => () => bid }));

test('a pair plays each opening from both sides, and every save replays', async () => {
  const { games } = await playTournament(connect4, named({ medium, random }), { games: 4 });
  expect(games.map(({ players }) => players[0])).toEqual(['medium', 'random', 'medium', 'random']);
  const [a, b, c, d] = games.map(({ save, opening }) => save.actions.slice(0, opening).join());
  expect([a.length, b, d]).toEqual([3, a, c]);
  expect(c).not.toBe(a);
  for (const { save, players, winner } of games) {
    expect(players[Match.load(connect4, save).outcome.winner - 1]).toBe(winner);
  }
});

test('in a game of chance, the deal is the opening', async () => {
  const { games } = await playTournament(cardRow, named({ leftmost, random }), { games: 3 });
  const seeds = games.map(({ save }) => save.options.seed);
  expect(seeds.map((seed) => seed === seeds[0])).toEqual([true, true, false]);
  expect(games.map(({ opening }) => opening)).toEqual([0, 0, 0]);
});

test('the bytes depend on the entrants and the seed, not on their order or the jobs', async () => {
  const entrants = named({ medium, random, leftmost, other: random });
  const json = async (list, options) =>
    tournamentJson(await playTournament(connect4, list, options));
  const first = await json(entrants, { seed: 'a', jobs: 1 });
  expect(await json(entrants.toReversed(), { seed: 'a', jobs: 3 })).toBe(first);
  expect(await json(entrants, { seed: 'b' })).not.toBe(first);
});

test('a draw is half a point, and those who are level share a rank', async () => {
  const { standings } = await playTournament(auction, bidders([1, 5, 5, 99]));
  expect(standings).toEqual([
    { name: 'b1', rank: 1, points: 5, wins: 4, draws: 2, losses: 0, forfeits: 0 },
    { name: 'b2', rank: 1, points: 5, wins: 4, draws: 2, losses: 0, forfeits: 0 },
    { name: 'b0', rank: 3, points: 2, wins: 2, draws: 0, losses: 4, forfeits: 0 },
    { name: 'b3', rank: 4, points: 0, wins: 0, draws: 0, losses: 6, forfeits: 6 },
  ]);
});

test.each([30, 35])('Swiss rounds rank %i bots close to their strength', async (count) => {
  const steps = [];
  const { standings, games, rounds } = await playTournament(
    auction,
    bidders([...Array(count).keys()]),
    {
      onProgress: (progress) => steps.push(progress),
    },
  );
  expect([rounds, games.length]).toEqual([8, 8 * count]);
  expect(standings.map((one) => one.wins + one.draws + one.losses)).toEqual(Array(count).fill(16));
  const errors = standings.map(({ name }, place) => Math.abs(count - 1 - name.slice(1) - place));
  expect([errors[0], errors.at(-1)]).toEqual([0, 0]);
  expect(errors.reduce((a, b) => a + b) / count).toBeLessThan(2);
  const playing = steps.filter(({ phase }) => phase === 'playing');
  expect(playing[0]).toEqual({ phase: 'playing', done: 0, total: 8 * count, secondsLeft: 0 });
  expect(playing.at(-1).done).toBe(8 * count);
});

test('homonyms are told apart, and a name holds nothing that a terminal obeys', async () => {
  const names = ['a', 'a (2)', 'a', '\u001b[2Jb', '__proto__'];
  const { standings } = await playTournament(
    auction,
    names.map((name) => ({ name, bot: leftmost })),
  );
  expect(standings.map(({ name }) => name)).toEqual(['[2Jb', '__proto__', 'a', 'a (3)', 'a (2)']);
});

test('a game that never ends is a draw', async () => {
  const endless = {
    ...auction,
    init: () => 0,
    step: (turn) => ({ state: turn + 1, events: [] }),
    legalActions: () => [0],
    toPlay: (turn) => [(turn % 2) + 1],
    outcome: () => null,
  };
  const { games } = await playTournament(endless, bidders([0, 0]), { games: 1 });
  expect([games[0].winner, games[0].save.actions.length]).toEqual([null, 2000]);
});

test.each([
  ['bad-game', pong, bidders([1, 2]), {}],
  ['bad-game', bataille, bidders([1, 2]), {}],
  ['too-few-bots', auction, bidders([1]), {}],
  ['bad-options', auction, [leftmost, leftmost], {}],
  ['bad-options', auction, bidders(Array(1001).fill(0)), {}],
  ['bad-options', auction, bidders([1, 2]), { games: 0 }],
  ['bad-options', connect4, bidders([1, 2]), { options: { rows: -1 } }],
])('refuses with %s (%#)', async (code, engine, entrants, options) => {
  await expect(playTournament(engine, entrants, options)).rejects.toMatchObject({ code });
});

test('stops when told to', async () => {
  const controller = new AbortController();
  const onProgress = ({ phase, done }) =>
    phase === 'playing' && done === 3 && controller.abort('enough');
  const options = { signal: controller.signal, onProgress };
  await expect(playTournament(auction, bidders([1, 2, 3, 4]), options)).rejects.toBe('enough');
});
