import type { Forfeit, Save, Text } from '@nsi/core';
import type { Seed } from '@nsi/rng';

/** All that a tournament came to, as plain JSON. */
export interface Tournament {
  readonly game: string;
  readonly seed: Seed;
  /** How many Swiss rounds were played; null for all against all. */
  readonly rounds: number | null;
  /** Best first. */
  readonly standings: readonly Standing[];
  readonly games: readonly PlayedGame[];
  /** The copies that hold no bot, and why. */
  readonly unranked: readonly Remark[];
  /** What had to be guessed to make a copy play. */
  readonly notes: readonly Remark[];
}

/** One bot's results. A win is a point and a draw half; forfeits count among the losses. */
export interface Standing {
  readonly name: string;
  /** From 1. Bots that are level share one. */
  readonly rank: number;
  readonly points: number;
  readonly wins: number;
  readonly draws: number;
  readonly losses: number;
  readonly forfeits: number;
}

/** One game of a tournament. */
export interface PlayedGame {
  /** Player 1, then player 2. */
  readonly players: readonly [string, string];
  readonly winner: string | null;
  readonly forfeit: {
    readonly name: string;
    readonly reason: Forfeit['reason'];
    /** For the bot's author: what happened, and at which line. */
    readonly text: Text;
    /** What the bot saw, as text. */
    readonly position: Text;
  } | null;
  /** How many of the first moves were drawn, and not chosen. */
  readonly opening: number;
  /** After a forfeit, it stops before the move that was not made. */
  readonly save: Save;
}

/** Something to tell the teacher about one entrant. */
export interface Remark {
  readonly name: string;
  readonly text: Text;
}

/** The text of `nsi tournament --format json`, which is the same in both languages. */
export function tournamentJson({ game, standings, games }: Tournament): string {
  const played = games.map(({ players, winner, forfeit, save }) => ({
    players,
    winner,
    forfeit: forfeit && { name: forfeit.name, reason: forfeit.reason },
    save,
  }));
  return `${JSON.stringify({ format: 1, game, standings, games: played })}\n`;
}
