import { PLAYER_NAMES, type ByPlayer, type Text } from '@nsi/core';

/** The game's name, for people. */
export const title: Text = { fr: 'Snake', en: 'Snake' };

/** What the seat is called. */
export const playerNames: ByPlayer<Text, 1> = { 1: PLAYER_NAMES[1] };
