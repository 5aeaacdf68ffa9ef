import type { Demo } from '../shared/demo';

export const demo: Demo = {
  colour: '#21423a',
  settings: {
    language: [{ fr: 'Mots', en: 'Words' }, { fr: 'Français', en: 'English' }],
    errors: [{ fr: 'Chances', en: 'Chances' }, [6, 8, 11]],
    players: [{ fr: 'Joueurs', en: 'Players' }, [1, 2]],
  },
};
