import type { Demo } from '../shared/demo';

export const demo: Demo = {
  colour: '#15764a',
  settings: {
    heaps: [{ fr: 'Allumettes de chaque tas', en: 'Matches in each heap' }],
    most: [{ fr: 'Au plus, par coup', en: 'At most, a move' }],
    last: [
      { fr: 'La dernière', en: 'The last one' },
      { wins: { fr: 'Gagne', en: 'Wins' }, loses: { fr: 'Perd', en: 'Loses' } },
    ],
    players: [{ fr: 'Joueurs', en: 'Players' }],
  },
};
