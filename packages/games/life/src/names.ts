import { PLAYER_NAMES, type ByPlayer, type Text } from '@nsi/core';

/** The game's name, for people. */
export const title: Text = { fr: 'Jeu de la vie', en: 'Game of Life' };

/** Nobody plays, but any seat may watch. */
export const playerNames: ByPlayer<Text> = PLAYER_NAMES;
