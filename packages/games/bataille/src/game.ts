import type { GameExtras } from '@nsi/core';
import * as bataille from './index';
import { picture } from './picture';

export const game: GameExtras<typeof bataille> = {
  ...bataille,
  bots: {},
  defaultBots: [],
  picture,

  skipToEnd(options) {
    const outcome = bataille.analyse(options);
    return { outcome, steps: outcome.tricks };
  },
};
