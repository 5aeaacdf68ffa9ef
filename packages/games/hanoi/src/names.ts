import type { Text } from '@nsi/core';

/** The game's name, for people. */
export const title: Text = { fr: 'Tours de Hanoï', en: 'Tower of Hanoi' };

/** What its one seat is called. */
export const playerNames: { readonly 1: Text } = { 1: { fr: 'Joueur', en: 'Player' } };

/** What people call pegs 0, 1 and 2. */
export const PEG_NAMES = ['A', 'B', 'C'];
