import type { PlayedGame, Standing } from './result';

export function pointsIn({ winner }: PlayedGame, name: string): number {
  if (winner === null) return 0.5;
  return winner === name ? 1 : 0;
}

export const sum = (numbers: readonly number[]): number => numbers.reduce((a, b) => a + b, 0);

/**
 * By points, then by the points of the opponents met, which only differ after Swiss rounds.
 * Those who are still level share a rank, and keep the order of `names`.
 */
export function standingsOf(names: readonly string[], games: readonly PlayedGame[]): Standing[] {
  const played = new Map(names.map((name): [string, PlayedGame[]] => [name, []]));
  for (const game of games) for (const name of game.players) played.get(name)?.push(game);
  const scoresOf = (name: string): number[] =>
    (played.get(name) ?? []).map((game) => pointsIn(game, name));

  const rows = [...played].map(([name, own]) => {
    const scores = scoresOf(name);
    const count = (score: number): number => scores.filter((one) => one === score).length;
    const opponents = own.flatMap(({ players }) => players.filter((other) => other !== name));
    const forfeits = own.filter(({ forfeit }) => forfeit?.name === name).length;
    return {
      name,
      opposition: sum(opponents.flatMap(scoresOf)),
      tally: { points: sum(scores), wins: count(1), draws: count(0.5), losses: count(0), forfeits },
    };
  });
  const compare = (a: (typeof rows)[number], b: typeof a): number =>
    b.tally.points - a.tally.points || b.opposition - a.opposition;
  return rows.sort(compare).map((row) => ({
    name: row.name,
    rank: rows.findIndex((other) => compare(other, row) === 0) + 1,
    ...row.tally,
  }));
}
