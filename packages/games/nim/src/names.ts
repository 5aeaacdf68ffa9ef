import { PLAYER_NAMES, type ByPlayer, type Text } from '@nsi/core';

/** The game's name, for people. */
export const title: Text = { fr: 'Jeu de Nim', en: 'Nim' };

/** What the first seats are called. `playerName` names any other. */
export const playerNames: ByPlayer<Text> = PLAYER_NAMES;
