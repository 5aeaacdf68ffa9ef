import type { ByPlayer, Text } from '@nsi/core';

/** The game's name, for people. */
export const title: Text = { fr: 'Puissance 4', en: 'Connect Four' };

/** What each seat is called. */
export const playerNames: ByPlayer<Text> = {
  1: { fr: 'Rouge', en: 'Red' },
  2: { fr: 'Jaune', en: 'Yellow' },
};
