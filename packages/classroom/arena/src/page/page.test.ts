import * as cardRow from '@nsi/card-row';
import { greedy, perfect } from '@nsi/card-row/bots';
import * as connect4 from '@nsi/connect4';
import { picture } from '@nsi/card-row/picture';
import { Match } from '@nsi/core';
import { expect, test } from 'vitest';
import { playTournament, tournamentPage } from '../index';
import { unpack } from './data';

const replaysIn = (page) => unpack(JSON.parse(/id="data">(.*?)<\/script>/s.exec(page)[1]));

/** The words of a part, and of a shape, in order. */
const wordsOf = (parts, at) =>
  typeof parts[at] === 'string'
    ? [parts[at]]
    : parts[at].slice(2).flatMap((child) => wordsOf(parts, child));
const wordsIn = (shape) => (typeof shape === 'string' ? [shape] : shape.children.flatMap(wordsIn));

test("a game is replayed as its pictures, and a pupil's words stay text", async () => {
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
  expect(page).not.toMatch(
    /<img|<b>boom|<i>unreadable|https?:(?!..www.w3.org.2000.svg)|Best moves/,
  );
  expect(page).toMatch(
    /class="standings".*class="cross".*<summary><strong>crash<.*boom.*unreadable/s,
  );
  const { parts, games } = await replaysIn(page);
  expect(games.map(({ players }) => players)).toEqual(
    tournament.games.map(({ players }) => players),
  );
  expect(games.map(({ frames }) => wordsOf(parts, frames.at(-1).picture))).toEqual(
    tournament.games.map(({ save }) =>
      wordsIn(picture(Match.load(cardRow, save).view(), { locale: 'en' })),
    ),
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
  const { texts, parts, games } = await replaysIn(page);
  const { mark, caption, picture } = games[0].frames[6];
  expect(mark).toBe('losing');
  // Columns count from 0, as in a forfeit: 6 was played, and 0 would have held.
  expect(texts[caption].match(/\d/g)).toEqual(['6', '0']);
  expect(wordsOf(parts, picture).join('')).toBe('0123456');
  const playable = parts.flatMap((part, at) =>
    part[1]?.class === 'playable' ? wordsOf(parts, at) : [],
  );
  expect(playable).toEqual(['0']);
});
