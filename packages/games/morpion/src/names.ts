import type { ByPlayer, Text } from '@nsi/core';

/** The game's name, for people. */
export const title: Text = { fr: 'Morpion', en: 'Noughts and crosses' };

/** What each seat is called. */
export const playerNames: ByPlayer<Text> = {
  1: { fr: 'Croix', en: 'Cross' },
  2: { fr: 'Rond', en: 'Nought' },
};
