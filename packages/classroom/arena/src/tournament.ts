import type { Engine } from '@nsi/core';
import { Random } from '@nsi/rng';
import pMap from 'p-map';
import { gatherField } from './field';
import { playGame, type Fixture } from './game';
import { drawOpening, usualLength } from './openings';
import { allPairs, swissRound, swissRounds, type Pair } from './pairing';
import { Forecast, type Progress } from './progress';
import type { PlayedGame, Tournament } from './result';
import { standingsOf } from './standings';
import { readTerms, type Entrant, type Terms, type TournamentOptions } from './terms';
import { alphabetical } from './words';

/**
 * Ranks bots: all against all, or in Swiss rounds past 16. The same entrants and seed give the same
 * result. Rejects with `bad-game`, `bad-options` or `too-few-bots`, and never for what a bot does.
 */
export async function playTournament(
  engine: Engine,
  entrants: Iterable<Entrant> | AsyncIterable<Entrant>,
  { onProgress, ...given }: TournamentOptions = {},
): Promise<Tournament> {
  const ending = new AbortController();
  const signal = AbortSignal.any([ending.signal, ...(given.signal ? [given.signal] : [])]);
  try {
    return await hold(engine, entrants, readTerms({ ...given, signal }), onProgress);
  } finally {
    ending.abort(); // After an error, other games are still under way.
  }
}

async function hold(
  engine: Engine,
  entrants: Iterable<Entrant> | AsyncIterable<Entrant>,
  terms: Terms,
  onProgress?: (progress: Progress) => void,
): Promise<Tournament> {
  const length = usualLength(engine, terms.options);
  const { competitors, unranked, notes } = await gatherField(engine, entrants, terms, onProgress);
  const names = [...competitors.keys()];
  const rounds = swissRounds(names.length);

  const gamesEach = (rounds ?? names.length - 1) * terms.games;
  const forecast = new Forecast(terms.jobs);
  for (const [name, one] of competitors)
    forecast.expect(name, gamesEach, one.secondsFor(length / 2));
  const total = (names.length * gamesEach) / 2;
  let done = 0;
  const report = (): void =>
    onProgress?.({ phase: 'playing', done: done++, total, secondsLeft: forecast.secondsLeft });
  report();

  const games: PlayedGame[] = [];
  const pairs: Pair[] = [];
  const drawn = new Random(`draw:${terms.seed}`).sample(names, names.length);
  for (let round = 0; round < (rounds ?? 1); round++) {
    const ranking = standingsOf(drawn, games).map(({ name }) => name);
    const next = rounds === null ? allPairs(names) : swissRound(ranking, pairs);
    const played = await pMap(
      next.flatMap((pair) => fixturesOf(engine, pair, terms)),
      (fixture) => playGame(engine, fixture, { competitors, forecast, ...terms }).finally(report),
      { concurrency: terms.jobs },
    );
    pairs.push(...next);
    for (const game of played) games.push(game);
  }
  const standings = standingsOf(names, games);
  return { game: engine.id, seed: terms.seed, rounds, standings, games, unranked, notes };
}

/** Each opening is played from both sides. It depends on no other entrant than these two. */
function fixturesOf(
  engine: Engine,
  [one, other]: Pair,
  { games, seed, options }: Terms,
): Fixture[] {
  const pair = JSON.stringify([seed, ...[one, other].sort(alphabetical)]);
  return Array.from({ length: games }, (_, index) => {
    const deal = new Random(`${pair}:${index >> 1}`).getrandbits(48);
    const players: Pair = index % 2 === 0 ? [one, other] : [other, one];
    return { players, opening: drawOpening(engine, options, deal), seed: `${deal}:${players[0]}` };
  });
}
