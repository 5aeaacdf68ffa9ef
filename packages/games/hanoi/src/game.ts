import type { GameExtras } from '@nsi/core';
import { perfect, random } from './bots';
import * as hanoi from './index';
import { PEG_NAMES } from './names';
import { MAX_DISCS } from './pegs';
import { picture } from './picture';

export const game: GameExtras<typeof hanoi> = {
  ...hanoi,
  bots: { random, perfect },
  defaultBots: ['perfect'],
  maxSteps: 2 ** MAX_DISCS,
  demo: { options: { discs: 4 } },
  picture,

  help: {
    fr: 'Amenez tous les disques sur la tour C, un par un, sans jamais en poser un sur un plus petit. Cliquez sur la tour de départ, puis sur celle d’arrivée, ou tapez 1, 2 ou 3.',
    en: 'Bring every disc to peg C, one at a time, and never on a smaller one. Click the peg to take from, then the peg to put on, or press 1, 2 or 3.',
  },

  paint: (view, palette) =>
    hanoi.toText(view, palette.locale).replace(/=+\|=+/g, (disc) => palette.style('yellow', disc)),

  prompt: () => ({
    question: {
      fr: 'De quelle tour à quelle tour (comme AC) ?',
      en: 'From which peg to which (such as AC)?',
    },
  }),

  hint(view) {
    const { from, to } = hanoi.bestMove(view);
    const [move, left] = [PEG_NAMES[from] + PEG_NAMES[to], hanoi.movesLeft(view)];
    return {
      fr: `Jouez ${move}. Coups restants, au mieux : ${left}.`,
      en: `Play ${move}. Moves left, at best: ${left}.`,
    };
  },
};
