import type { Control, Locale, Text } from '@nsi/core';
import type { Event, View } from './state';
import { narrate } from './text';

const MOVES: Control[] = [
  { key: 'left', keyboard: ['arrowleft'], symbol: '←', label: { fr: 'Gauche', en: 'Left' } },
  {
    key: 'softDrop',
    keyboard: ['arrowdown'],
    symbol: '↓',
    label: { fr: 'Descendre', en: 'Soft drop' },
  },
  { key: 'right', keyboard: ['arrowright'], symbol: '→', label: { fr: 'Droite', en: 'Right' } },
];
const ACTIONS: Control[] = [
  { key: 'rotate', keyboard: ['arrowup'], symbol: '↻', label: { fr: 'Tourner', en: 'Rotate' } },
  { key: 'hardDrop', keyboard: [' '], symbol: '⇊', label: { fr: 'Lâcher', en: 'Hard drop' } },
];
const MODERN: Control[] = [
  { key: 'hold', keyboard: ['c'], symbol: '⇄', label: { fr: 'Réserve', en: 'Hold' } },
  { key: 'rotateBack', keyboard: ['x'], label: { fr: 'Sens inverse', en: 'Turn back' } },
];

export const told = ['lines-cleared', 'points-scored', 'level-reached'] as const;

export function controls({ rules }: View, people: readonly number[]): Control[][] {
  if (people.length === 0) return [];
  return [MOVES, rules === 'guideline' ? [...MODERN, ...ACTIONS] : ACTIONS];
}

export function standing({ outcome, lines }: View): Text {
  const reason = outcome?.reason;
  const last: Event | undefined =
    reason && (reason === 'queue-empty' ? { type: 'game-won' } : { type: 'game-lost', reason });
  const end = (locale: Locale): string => (last ? `${narrate(last, locale)} ` : '');
  return { fr: `${end('fr')}Lignes : ${lines}.`, en: `${end('en')}Lines: ${lines}.` };
}
