import { PLAYER_NAMES, type ByPlayer, type Text } from '@nsi/core';

/** The game's name, for people. */
export const title: Text = { fr: 'Pendu', en: 'Hangman' };

/** What each seat is called. */
export const playerNames: ByPlayer<Text> = PLAYER_NAMES;
