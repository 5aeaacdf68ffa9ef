import type { GameExtras } from '@nsi/core';
import * as tetris from './index';
import { bcts, random } from './bots';
import { colour } from './colour';
import { controls, standing, told } from './hosting';
import { picture } from './picture';

const MINUTE = 60 * tetris.TICKS_PER_SECOND;

export const game: GameExtras<typeof tetris> = {
  ...tetris,
  bots: { bcts, random },
  defaultBots: ['bcts'],
  maxSteps: 5 * MINUTE,
  demo: { options: { rules: 'guideline' }, maxSteps: MINUTE / 6 },
  picture,
  told,
  standing,
  controls,
  // Where a hard drop locks, a bot lays pieces too fast for the eye.
  slowMotion: ({ rules }, people) => (people.length === 0 && rules === 'guideline' ? 3 : 1),
  help: {
    fr: "Une ligne complète disparaît. Avec les règles de la classe, chaque appui déplace la pièce d'une case, et une pièce lâchée peut encore glisser un instant.",
    en: 'A full line is cleared. Under the classroom rules, each press moves the piece one cell, and a dropped piece can still slide for a moment.',
  },
  paint: (view, palette) => colour(tetris.toText(view, palette.locale), palette),
};
