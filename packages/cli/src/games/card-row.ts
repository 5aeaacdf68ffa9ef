import * as cardRow from '@nsi/card-row';
import { greedy, parity, perfect, random } from '@nsi/card-row/bots';
import { defineGame } from './game';

export const game = defineGame({
  engine: cardRow,
  bots: { random, greedy, parity, perfect },
  defaultBots: ['perfect', 'greedy'],

  paint: (view, terminal) =>
    cardRow
      .toText(view, terminal.locale)
      .replace(/\w+[♥♦]/g, (card) => terminal.style('red', card)),

  prompt: (_view, player) => ({
    question: {
      fr: `${cardRow.playerNames[player].fr}, quelle carte : gauche (G) ou droite (D) ?`,
      en: `${cardRow.playerNames[player].en}, which card: left (L) or right (R)?`,
    },
  }),
});
