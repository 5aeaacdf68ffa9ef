import type { Text } from '@nsi/core';

/** The game's name, for people. */
export const title: Text = { fr: 'Tours de Hanoï', en: 'Tower of Hanoi' };

/** What people call pegs 0, 1 and 2. */
export const PEG_NAMES = ['A', 'B', 'C'];
