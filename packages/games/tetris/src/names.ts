import type { ByPlayer, Text } from '@nsi/core';

/** The game's name, for people. */
export const title: Text = { fr: 'Tetris', en: 'Tetris' };

/** What each seat is called. */
export const playerNames: Pick<ByPlayer<Text>, 1> = { 1: { fr: 'Joueur 1', en: 'Player 1' } };
