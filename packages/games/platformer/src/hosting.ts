import type { Control, Hosting } from '@nsi/core';
import type * as platformer from './index';
import { levelNumber } from './level-number';
import { narrate } from './text';

const CONTROLS: Control[][] = [
  [
    { key: 'left', keyboard: ['arrowleft'], symbol: '←', label: { fr: 'Gauche', en: 'Left' } },
    { key: 'right', keyboard: ['arrowright'], symbol: '→', label: { fr: 'Droite', en: 'Right' } },
  ],
  [
    { key: 'up', keyboard: ['arrowup'], symbol: '↑', label: { fr: 'Grimper', en: 'Climb' } },
    { key: 'jump', keyboard: [' '], symbol: '↷', label: { fr: 'Sauter', en: 'Jump' } },
  ],
];

export const hosting: Hosting<typeof platformer> = {
  help: {
    fr: "Rejoignez la princesse, tout en haut. Sautez par-dessus les bombes et les trous. Les échelles ne servent qu'à monter, et l'on n'y saute pas.",
    en: 'Reach the princess at the top. Jump over the bombs and the gaps. Ladders only go up, and you cannot jump from one.',
  },
  told: ['life-lost', 'princess-reached', 'level-started'],
  pauseAfter: ['life-lost', 'princess-reached'],
  controls: (_view, people) => (people.length > 0 ? CONTROLS : []),

  standing(view) {
    const { outcome, lives } = view;
    if (outcome) {
      const last = { type: outcome.result === 'win' ? 'game-won' : 'game-lost' } as const;
      return { fr: narrate(last, 'fr'), en: narrate(last, 'en') };
    }
    const level = levelNumber(view);
    return { fr: `Niveau ${level}. Vies : ${lives}.`, en: `Level ${level}. Lives: ${lives}.` };
  },
};
