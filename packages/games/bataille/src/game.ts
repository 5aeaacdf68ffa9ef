import type { GameExtras } from '@nsi/core';
import * as bataille from './index';

export const game: GameExtras<typeof bataille> = {
  ...bataille,
  bots: {},
  defaultBots: [],

  skipToEnd(options) {
    const outcome = bataille.analyse(options);
    return { outcome, steps: outcome.tricks };
  },
};
