import * as pong from '@nsi/pong';
import * as bots from '@nsi/pong/bots';
import { defineGame } from './game';

export const game = defineGame({
  engine: pong,
  bots: { random: bots.random, easy: bots.easy, medium: bots.medium, hard: bots.hard },
  defaultBots: ['hard', 'medium'],
  demo: { options: { points: 3 } },

  paint(view, terminal) {
    return pong
      .toText(view, terminal.locale)
      .replace(/[█●]/g, (symbol) => terminal.style(symbol === '●' ? 'yellow' : 'cyan', symbol));
  },
});
