import type { Demo } from '../shared/demo';

export const demo: Demo = {
  rank: 8,
  colour: '#0a6aa8',
  pitch: {
    fr: 'Une tortue dessine des immeubles tirés au hasard.',
    en: 'A turtle draws random buildings, stroke by stroke.',
  },
  settings: {
    buildings: [{ fr: 'Immeubles', en: 'Buildings' }, [1, 2, 3, 4, 6, 8]],
    bonus: [{ fr: 'Balcons et toits', en: 'Balconies, roofs' }, [false, true]],
  },
  limits: { buildings: 30 },
  another: { fr: 'Nouvelle rue', en: 'New street' },
};
