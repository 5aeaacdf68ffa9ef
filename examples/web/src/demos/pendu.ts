import type { Demo } from '../shared/demo';

export const demo: Demo = {
  colour: '#21423a',
  keys: [
    ['A…Z', { fr: 'proposer une lettre', en: 'try a letter' }],
    ['Ctrl+Z', { fr: 'annuler', en: 'undo' }],
  ],
  hasAllKeys: true,
  settings: {
    language: [
      { fr: 'Mots', en: 'Words' },
      { fr: 'Français', en: 'English' },
    ],
    errors: [{ fr: 'Chances', en: 'Chances' }, [6, 8, 11]],
    players: [{ fr: 'Joueurs', en: 'Players' }, [1, 2]],
  },
};
