import { Match } from '@nsi/core';
import * as platformer from '@nsi/platformer';
import { picture } from '@nsi/platformer/picture';
import { closeUp, type Demo } from '../shared/demo';

export const demo: Demo = {
  rank: 2,
  colour: '#c2410c',
  pitch: {
    fr: 'Sautez les bombes du robot et délivrez la princesse.',
    en: "Jump the robot's bombs and free the princess.",
  },
  /** The top left corner, with the hero put where he is seen. */
  cover() {
    const rows = platformer.LEVELS[0].replace('@', '.').split('\n');
    rows[4] = `${rows[4].slice(0, 13)}@${rows[4].slice(14)}`;
    const match = new Match(platformer, { levels: [rows.join('\n')] });
    while (!match.view().bombs.some(({ x }) => x > 900)) match.play([]);
    for (const key of ['left', 'jump', 'left', 'left'] as const) match.play([key]);
    return closeUp(picture(match.view()), [0, 24, 180, 128]);
  },
  settings: {
    levels: [
      { fr: 'Niveaux', en: 'Levels' },
      { 1: '1', 2: '2', 3: '3', '': { fr: 'Les trois', en: 'All three' } },
    ],
    lives: [{ fr: 'Vies', en: 'Lives' }, [1, 3, 5, 9]],
    restTicks: [
      { fr: 'Bombes', en: 'Bombs' },
      {
        45: { fr: 'Serrées', en: 'Frequent' },
        90: { fr: 'Normales', en: 'Normal' },
        180: { fr: 'Rares', en: 'Rare' },
      },
    ],
  },
  another: false,
  spell: {
    levels: (maps: string[]) =>
      maps.map((map) => platformer.LEVELS.indexOf(map) + 1 || map.replaceAll('\n', '/')).join(),
  },
  sounds: {
    'hero-jumped': 'hop',
    'bomb-thrown': 'thud',
    'life-lost': 'bad',
    'princess-reached': 'good',
  },
};
