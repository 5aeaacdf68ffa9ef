import type { Text } from '@nsi/core';

/** The drawing's name, for people. */
export const title: Text = { fr: 'Labyrinthe', en: 'Maze' };
