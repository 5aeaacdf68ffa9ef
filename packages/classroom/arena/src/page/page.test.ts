import * as cardRow from '@nsi/card-row';
import { greedy, perfect } from '@nsi/card-row/bots';
import * as connect4 from '@nsi/connect4';
import { Match } from '@nsi/core';
import { expect, test } from 'vitest';
import { playTournament, tournamentPage } from '../index';

const replaysIn = (page) => JSON.parse(/id="data">(.*?)<\/script>/s.exec(page)[1]);

test("any game is replayed as text, and a pupil's words stay text", async () => {
  const name = '</script><img src=x>"';
  const crash = () => () => {
    throw new Error('<b>boom');
  };
  const tournament = await playTournament(cardRow, [
    { name, bot: greedy },
    { name: 'perfect', bot: perfect },
    { name: 'crash', bot: crash },
    { name: 'pdf', files: {}, problem: { fr: '<i>illisible', en: '<i>unreadable' } },
  ]);
  const page = await tournamentPage(cardRow, tournament, { locale: 'en' });
  expect(page).not.toMatch(/<img|<b>boom|<i>unreadable|https?:|Best moves/);
  expect(page).toMatch(
    /class="standings".*class="cross".*<summary><strong>crash<.*boom.*unreadable/s,
  );
  const { texts, games } = replaysIn(page);
  expect(games.map(({ players }) => players)).toEqual(
    tournament.games.map(({ players }) => players),
  );
  expect(games.map(({ frames }) => texts[frames.at(-1).text])).toEqual(
    tournament.games.map(({ save }) => Match.load(cardRow, save).toText('en')),
  );
});

test('Connect Four has its losing move and shares of best moves, in French by default', async () => {
  const save = { format: 1, game: 'connect4', options: {}, actions: [0, 3, 0, 3, 0, 6, 0] };
  const tally = { draws: 0, forfeits: 0 };
  const page = await tournamentPage(connect4, {
    game: 'connect4',
    seed: 0,
    rounds: null,
    standings: [
      { name: 'a', rank: 1, points: 1, wins: 1, losses: 0, ...tally },
      { name: 'b', rank: 2, points: 0, wins: 0, losses: 1, ...tally },
    ],
    games: [{ players: ['a', 'b'], winner: 'a', forfeit: null, opening: 5, save }],
    unranked: [],
    notes: [],
  });
  expect(page).toMatch(/lang="fr".*--share:100%.*--share:0%/s);
  const { games } = replaysIn(page);
  expect(games[0].frames[6]).toMatchObject({ mark: 'losing', better: [0] });
  expect(games[0].line).toHaveLength(4);
});
