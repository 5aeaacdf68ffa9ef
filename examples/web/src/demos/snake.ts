import type { Demo } from '../shared/demo';

export const demo: Demo = {
  colour: '#2c7a2f',
  settings: {
    rows: [{ fr: 'Lignes', en: 'Rows' }, [6, 9, 12, 18]],
    columns: [{ fr: 'Colonnes', en: 'Columns' }, [8, 12, 16, 24]],
    wrap: [{ fr: 'Sans murs', en: 'No walls' }, [false, true]],
  },
};
