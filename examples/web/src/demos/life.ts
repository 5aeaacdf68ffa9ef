import type { Demo } from '../shared/demo';

export const demo: Demo = {
  colour: '#0f766e',
  settings: {
    pattern: [
      { fr: 'Départ', en: 'Start' },
      {
        random: { fr: 'Au hasard', en: 'Random' },
        empty: { fr: 'À dessiner', en: 'Draw your own' },
        glider: { fr: 'Planeur', en: 'Glider' },
        'glider-gun': { fr: 'Canon', en: 'Glider gun' },
        pulsar: 'Pulsar',
        'r-pentomino': { fr: 'Pentomino R', en: 'R-pentomino' },
      },
    ],
    rule: [{ fr: 'Règle', en: 'Rule' }],
    wrap: [{ fr: 'Bords reliés', en: 'Edges meet' }, [false, true]],
    endless: [{ fr: 'Sans fin', en: 'Endless' }, [false, true]],
  },
  limits: { rows: 200, columns: 200 },
};
