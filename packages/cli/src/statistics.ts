import type { Outcome, Text } from '@nsi/core';
import { formatColumns } from './columns';
import type { Terminal } from './terminal';

/** One game of many: no outcome if it was cut off, and no length if it is endless. */
export interface Played {
  readonly outcome: Outcome<number> | null;
  readonly steps: number | null;
  /** Who lost it by a forfeit. */
  readonly forfeiter?: number;
}

const RESULTS = {
  draw: { fr: 'Matchs nuls', en: 'Draws' },
  loss: { fr: 'Défaites', en: 'Losses' },
  endless: { fr: 'Parties infinies', en: 'Endless games' },
  unfinished: { fr: 'Parties interrompues', en: 'Games cut off' },
} satisfies Record<string, Text>;

type Winner = `player${number}`;
type Result = Winner | keyof typeof RESULTS;

/** What `nsi run --games N --json` prints. */
export interface Statistics {
  readonly games: number;
  readonly results: Record<Result, number>;
  /** How many games each player forfeited; absent if nobody did. */
  readonly forfeits?: Record<Winner, number>;
  readonly steps: { readonly min: number; readonly mean: number; readonly max: number } | null;
  readonly histogram: readonly {
    readonly from: number;
    readonly to: number;
    readonly games: number;
  }[];
}

const MAX_BARS = 14;
const BAR_WIDTH = 40;

function resultOf({ outcome, steps }: Played): Result {
  if (!outcome) return 'unfinished';
  if (steps === null) return 'endless';
  if (outcome.result !== 'win') return outcome.result;
  return `player${outcome.winner ?? 1}`;
}

const seatOf = (winner: string): string => winner.slice('player'.length);

function labelOf(result: string): Text {
  if (result in RESULTS) return RESULTS[result as keyof typeof RESULTS];
  return { fr: `Victoires du joueur ${seatOf(result)}`, en: `Player ${seatOf(result)} wins` };
}

export async function summarise(played: AsyncIterable<Played>, seats: number): Promise<Statistics> {
  const forfeits: Record<Winner, number> = { player1: 0, player2: 0 };
  for (let seat = 3; seat <= seats; seat++) forfeits[`player${seat}`] = 0;
  const results: Statistics['results'] = {
    ...forfeits,
    draw: 0,
    loss: 0,
    endless: 0,
    unfinished: 0,
  };
  const gamesByLength = new Map<number, number>();
  let [games, measured, total, min, max] = [0, 0, 0, Infinity, 0];
  for await (const game of played) {
    games++;
    if (game.forfeiter) forfeits[`player${game.forfeiter}`]++;
    results[resultOf(game)]++;
    if (game.steps === null) continue;
    gamesByLength.set(game.steps, (gamesByLength.get(game.steps) ?? 0) + 1);
    measured++;
    total += game.steps;
    min = Math.min(min, game.steps);
    max = Math.max(max, game.steps);
  }
  const counts = { games, results, ...(Object.values(forfeits).some(Boolean) && { forfeits }) };
  if (measured === 0) return { ...counts, steps: null, histogram: [] };

  const width = roundWidth((max - min + 1) / MAX_BARS);
  const first = Math.floor(min / width);
  const histogram = Array.from({ length: Math.floor(max / width) - first + 1 }, (_, bar) => ({
    from: (first + bar) * width,
    to: (first + bar + 1) * width - 1,
    games: 0,
  }));
  for (const [steps, count] of gamesByLength)
    histogram[Math.floor(steps / width) - first].games += count;
  return { ...counts, steps: { min, mean: total / measured, max }, histogram };
}

/** The first of 1, 2, 5, 10, 20, 50… that is wide enough. */
function roundWidth(atLeast: number): number {
  const power = 10 ** Math.max(0, Math.floor(Math.log10(atLeast)));
  return power * ([1, 2, 5].find((factor) => factor * power >= atLeast) ?? 10);
}

export function printStatistics(
  { games, results, forfeits, steps, histogram }: Statistics,
  terminal: Terminal,
): void {
  const decimal = (value: number): string =>
    value.toFixed(1).replace('.', terminal.text({ fr: ',', en: '.' }));
  const rows = (Object.keys(results) as Result[])
    .filter((result) => results[result] > 0)
    .map((result) => [
      terminal.text(labelOf(result)),
      String(results[result]),
      `${decimal((100 * results[result]) / games)} %`,
    ]);
  terminal.print({ fr: `Parties : ${games}`, en: `Games: ${games}` });
  terminal.print(formatColumns(rows, [1, 2]));
  if (forfeits) {
    const by = (words: string): string =>
      Object.entries(forfeits)
        .map(([player, count]) => `${count} ${words} ${seatOf(player)}`)
        .join(', ');
    terminal.print({ fr: `Forfaits : ${by('du joueur')}`, en: `Forfeits: ${by('by player')}` });
  }
  if (!steps) return;

  terminal.print({
    fr: `\nCoups par partie : ${decimal(steps.mean)} en moyenne, de ${steps.min} à ${steps.max}`,
    en: `\nMoves a game: ${decimal(steps.mean)} on average, from ${steps.min} to ${steps.max}`,
  });
  const tallest = Math.max(...histogram.map((bar) => bar.games));
  const bars = histogram.map(({ from, to, games: count }) => [
    from === to ? String(from) : `${from}–${to}`,
    String(count),
    '█'.repeat(Math.ceil((BAR_WIDTH * count) / tallest)),
  ]);
  terminal.print(formatColumns(bars, [0, 1]));
}
