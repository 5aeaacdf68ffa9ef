import * as tetris from '@nsi/tetris';
import { bcts, random } from '@nsi/tetris/bots';
import { defineGame } from './game';
import { colour } from './tetris-frame';
import { playLive } from './tetris-live';

const MINUTE = 60 * tetris.TICKS_PER_SECOND;

export const game = defineGame({
  engine: tetris,
  bots: { bcts, random },
  defaultBots: ['bcts'],
  maxSteps: 5 * MINUTE,
  demo: { options: { rules: 'guideline' }, maxSteps: MINUTE / 6 },
  paint: (view, terminal) => colour(tetris.toText(view, terminal.locale), terminal),
  playLive,
});
