import type { GameExtras } from '@nsi/core';
import * as cardRow from './index';
import { picture } from './picture';
import { greedy, parity, perfect, random } from './bots';

export const game: GameExtras<typeof cardRow> = {
  ...cardRow,
  bots: { random, greedy, parity, perfect },
  defaultBots: ['perfect', 'greedy'],
  picture,

  paint: (view, palette) =>
    cardRow.toText(view, palette.locale).replace(/\w+[♥♦]/g, (card) => palette.style('red', card)),

  prompt: (_view, player) => ({
    question: {
      fr: `${cardRow.playerNames[player].fr}, quelle carte : gauche (G) ou droite (D) ?`,
      en: `${cardRow.playerNames[player].en}, which card: left (L) or right (R)?`,
    },
  }),
};
