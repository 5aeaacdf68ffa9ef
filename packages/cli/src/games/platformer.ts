import * as platformer from '@nsi/platformer';
import * as bots from '@nsi/platformer/bots';
import { defineGame } from './game';

const COLOURS = {
  '#': 'blue',
  H: 'yellow',
  '@': 'green',
  P: 'magenta',
  R: 'cyan',
  o: 'red',
} as const;
const HOUR = 3600 * platformer.TICKS_PER_SECOND;

export const game = defineGame({
  engine: platformer,
  bots: { random: bots.random, grounded: bots.grounded, planner: bots.planner },
  defaultBots: ['planner'],
  // A level with no robot and no way to the princess never ends.
  maxSteps: HOUR,

  paint(view, terminal) {
    const colour = (run: string, symbol: keyof typeof COLOURS): string =>
      terminal.style(COLOURS[symbol], run);
    return platformer
      .toText(view, terminal.locale)
      .replace(/^│.*│$/gm, (row) => row.replace(/([#H@PRo])\1*/g, colour));
  },
});
