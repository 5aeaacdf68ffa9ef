import * as cardRow from '@nsi/card-row';
import { picture } from '@nsi/card-row/picture';
import { formatCard, type Card } from '@nsi/cards';
import { Match } from '@nsi/core';
import type { Demo } from '../shared/demo';
import { locale } from '../shared/language';

export const demo: Demo = {
  rank: 6,
  colour: '#a52a3a',
  pitch: {
    fr: 'Gauche ou droite ? La plus grosse est parfois un piège.',
    en: 'Left or right? The bigger card may be a trap.',
  },
  cover() {
    const match = new Match(cardRow, { seed: 42, count: 6 });
    for (const side of ['left', 'right'] as const) match.play(side);
    return picture(match.view(), { locale });
  },
  settings: {
    count: [{ fr: 'Cartes posées', en: 'Cards laid' }, [4, 6, 8, 10, 12]],
    deck: [{ fr: 'Taille du jeu', en: 'Size of the deck' }, [32, 52]],
    first: [{ fr: 'Qui commence', en: 'Who starts' }, cardRow.playerNames],
    row: [cardRow.options.row.description],
  },
  overrides: { row: ['count', 'deck', 'seed'] },
  spell: { row: (row: Card[]) => row.map((card) => formatCard(card, 'french')).join() },
  sounds: { 'card-taken': 'tap', 'game-drawn': 'good' },
  help: {
    fr: "Chacun à son tour prend une carte à un bout de la rangée. L'as vaut 1, le valet 11, la dame 12 et le roi 13. Le plus gros total gagne.",
    en: 'Take turns to take a card from either end of the row. An ace is worth 1, a jack 11, a queen 12 and a king 13. The higher total wins.',
  },
  keys: [['← →', { fr: 'prendre à gauche, à droite', en: 'take the left, the right' }]],
};
