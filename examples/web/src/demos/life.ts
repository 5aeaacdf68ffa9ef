import type { Demo } from '../shared/demo';

export const demo: Demo = {
  colour: '#0f766e',
  keys: [
    [
      { fr: 'Espace', en: 'Space' },
      { fr: 'lancer, pause', en: 'play, pause' },
    ],
    ['← → ↑ ↓', { fr: 'choisir une case', en: 'choose a square' }],
    [
      { fr: 'Entrée', en: 'Enter' },
      { fr: 'la changer', en: 'flip it' },
    ],
    ['U', { fr: 'annuler', en: 'undo' }],
  ],
  hasAllKeys: true,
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
