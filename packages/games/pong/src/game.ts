import type { GameExtras } from '@nsi/core';
import * as pong from './index';
import * as bots from './bots';
import { hosting } from './hosting';
import { picture } from './picture';

export const game: GameExtras<typeof pong> = {
  ...pong,
  ...hosting,
  picture,
  bots: { random: bots.random, easy: bots.easy, medium: bots.medium, hard: bots.hard },
  defaultBots: ['hard', 'medium'],
  demo: { options: { points: 3 } },

  paint(view, palette) {
    return pong
      .toText(view, palette.locale)
      .replace(/[█●]/g, (symbol) => palette.style(symbol === '●' ? 'yellow' : 'cyan', symbol));
  },
};
