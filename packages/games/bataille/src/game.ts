import type { GameExtras } from '@nsi/core';
import * as bataille from './index';
import { picture } from './picture';
import { standing } from './standing';

export const game: GameExtras<typeof bataille> = {
  ...bataille,
  bots: {},
  defaultBots: [],
  picture,
  told: ['trick-started', 'bataille-declared', 'cards-discarded', 'player-out', 'trick-won'],
  standing,

  skipToEnd(options) {
    const outcome = bataille.analyse(options);
    return { outcome, steps: outcome.tricks };
  },
};
