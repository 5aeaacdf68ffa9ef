import * as bataille from '@nsi/bataille';
import { defineGame } from './game';

export const game = defineGame({
  engine: bataille,
  bots: {},
  defaultBots: [],

  analyse(options) {
    const outcome = bataille.analyse(options);
    return { outcome, steps: outcome.tricks };
  },
});
