import type { Text } from '@nsi/core';

/** The game's name, for people. */
export const title: Text = { fr: 'Jeu de Nim', en: 'Nim' };
