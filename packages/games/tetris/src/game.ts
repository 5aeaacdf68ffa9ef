import type { GameExtras } from '@nsi/core';
import * as tetris from './index';
import { bcts, random } from './bots';
import { colour } from './colour';

const MINUTE = 60 * tetris.TICKS_PER_SECOND;

export const game: GameExtras<typeof tetris> = {
  ...tetris,
  bots: { bcts, random },
  defaultBots: ['bcts'],
  maxSteps: 5 * MINUTE,
  demo: { options: { rules: 'guideline' }, maxSteps: MINUTE / 6 },
  paint: (view, palette) => colour(tetris.toText(view, palette.locale), palette),
};
