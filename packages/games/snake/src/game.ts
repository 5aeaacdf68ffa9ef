import type { Control, GameExtras } from '@nsi/core';
import * as snake from './index';
import { cycle, greedy, random } from './bots';
import { picture } from './picture';
import { summary } from './text';

const CONTROLS: Control[][] = [
  [
    {
      key: 'left',
      keyboard: ['arrowleft', 'q', 'a'],
      symbol: '←',
      label: { fr: 'Gauche', en: 'Left' },
    },
    {
      key: 'right',
      keyboard: ['arrowright', 'd'],
      symbol: '→',
      label: { fr: 'Droite', en: 'Right' },
    },
  ],
  [
    { key: 'up', keyboard: ['arrowup', 'z', 'w'], symbol: '↑', label: { fr: 'Haut', en: 'Up' } },
    { key: 'down', keyboard: ['arrowdown', 's'], symbol: '↓', label: { fr: 'Bas', en: 'Down' } },
  ],
];

export const game: GameExtras<typeof snake> = {
  ...snake,
  bots: { random, greedy, cycle },
  defaultBots: ['greedy'],
  maxSteps: 1_000_000,
  picture,
  help: {
    fr: 'Mangez les pommes sans toucher les murs ni vous mordre : chacune allonge le serpent.',
    en: 'Eat the apples without hitting a wall or biting yourself: each makes the snake longer.',
  },
  isTapped: true,
  controls: () => CONTROLS,
  standing: (view) => ({ fr: summary(view, 'fr'), en: summary(view, 'en') }),

  paint: (view, palette) =>
    snake
      .toText(view, palette.locale)
      .replace(/(?<!\S)[@o<>^v](?!\S)/g, (cell) =>
        palette.style(cell === '@' ? 'red' : 'green', cell),
      ),
};
