import type { State } from '@nsi/connect4';
import type { Bot, Match } from '@nsi/core';
import type * as tetris from '@nsi/tetris';
import type { Additions } from './game';

/** The solver and live Tetris, each loaded when it is asked for. */
export const ADDITIONS: Readonly<Record<string, Additions | undefined>> = {
  connect4: {
    heavyBots: { perfect: async () => (await import('@nsi/connect4/solver')).perfect as Bot },
    advise: async (match) => (await import('./connect4-advice')).hint(match.state as State),
    review: async (match) => (await import('./connect4-advice')).tellReview(match.save()),
  },
  tetris: {
    playLive: async (match, terminal) =>
      (await import('./tetris-live')).playLive(match as Match<typeof tetris>, terminal),
  },
};
