import type { GameExtras } from '@nsi/core';
import * as platformer from './index';
import * as bots from './bots';
import { hosting } from './hosting';
import { picture } from './picture';

const COLOURS = {
  '#': 'blue',
  H: 'yellow',
  '@': 'green',
  P: 'magenta',
  R: 'cyan',
  o: 'red',
} as const;
const HOUR = 3600 * platformer.TICKS_PER_SECOND;

export const game: GameExtras<typeof platformer> = {
  ...platformer,
  ...hosting,
  picture,
  bots: { random: bots.random, grounded: bots.grounded, planner: bots.planner },
  defaultBots: ['planner'],
  // A level with no robot and no way to the princess never ends.
  maxSteps: HOUR,

  paint(view, palette) {
    const colour = (run: string, symbol: keyof typeof COLOURS): string =>
      palette.style(COLOURS[symbol], run);
    return platformer
      .toText(view, palette.locale)
      .replace(/^│.*│$/gm, (row) => row.replace(/([#H@PRo])\1*/g, colour));
  },
};
