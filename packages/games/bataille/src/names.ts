import type { ByPlayer, Text } from '@nsi/core';

/** The game's name, for people. */
export const title: Text = { fr: 'Bataille', en: 'Bataille (War)' };

/** What each seat is called. */
export const playerNames: ByPlayer<Text> = {
  1: { fr: 'Vous', en: 'You' },
  2: { fr: 'Ordinateur', en: 'Computer' },
};
