import { seatBots } from '@nsi/core';
import * as platformer from '@nsi/platformer';
import { planner } from '@nsi/platformer/bots';
import { SPACE } from '../shared/keyboard';
import { locale } from '../shared/language';
import { menu, numbers, soloMenu } from '../shared/menu';
import { playLive } from '../shared/real-time';
import { levelName, levelScene } from './scene';

const player = soloMenu();
const LEVELS = { '1,2,3': { fr: 'Les trois', en: 'All three' }, ...numbers(1, 2, 3) };
const RESTS = {
  45: { fr: 'Serrées', en: 'Frequent' },
  90: { fr: 'Normales', en: 'Normal' },
  180: { fr: 'Rares', en: 'Rare' },
};

playLive<typeof platformer, platformer.Key>(platformer, {
  menus: [
    player,
    menu('levels', { fr: 'Niveaux', en: 'Levels' }, LEVELS, '1,2,3'),
    menu('lives', { fr: 'Vies', en: 'Lives' }, numbers(1, 3, 5, 9), '3'),
    menu('restTicks', { fr: 'Bombes', en: 'Bombs' }, RESTS, '90'),
  ],
  hasSeed: false,
  spell: {
    levels: (maps) =>
      maps.map((map) => platformer.LEVELS.indexOf(map) + 1 || map.replaceAll('\n', '/')).join(),
  },
  keyboard: { arrowleft: 'left', arrowright: 'right', arrowup: 'up', ' ': 'jump' },
  pad: () => [
    [
      ['left', 'left', { fr: 'Gauche', en: 'Left' }],
      ['right', 'right', { fr: 'Droite', en: 'Right' }],
    ],
    [
      ['up', 'up', { fr: 'Grimper', en: 'Climb' }],
      ['jump', 'jump', { fr: 'Sauter', en: 'Jump' }],
    ],
  ],
  controller(match, seed) {
    const askBot = seatBots(platformer, { 1: planner }, seed);
    return (held) => (player.value === 'human' ? held : askBot(match.state));
  },
  scene: levelScene,
  sounds: {
    'hero-jumped': 'hop',
    'bomb-thrown': 'thud',
    'life-lost': 'bad',
    'princess-reached': 'good',
    'game-won': 'fanfare',
    'game-lost': 'defeat',
  },
  told: ['life-lost', 'princess-reached', 'level-started'],
  dramatic: ['life-lost', 'princess-reached'],
  standing(view) {
    const { outcome, lives } = view;
    if (outcome) {
      return platformer.narrate(
        { type: outcome.result === 'win' ? 'game-won' : 'game-lost' },
        locale,
      );
    }
    return {
      fr: `Niveau ${levelName(view)}. Vies : ${lives}.`,
      en: `Level ${levelName(view)}. Lives: ${lives}.`,
    };
  },
  help: {
    fr: "Rejoignez la princesse, tout en haut. Sautez par-dessus les bombes et les trous. Les échelles ne servent qu'à monter, et l'on n'y saute pas.",
    en: 'Reach the princess at the top. Jump over the bombs and the gaps. Ladders only go up, and you cannot jump from one.',
  },
  keys: [
    ['← →', { fr: 'marcher', en: 'walk' }],
    ['↑', { fr: 'grimper', en: 'climb' }],
    [SPACE, { fr: 'sauter', en: 'jump' }],
  ],
});
