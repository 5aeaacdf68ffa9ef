import { mismatch, type Text } from '@nsi/core';
import type { Bit } from './board';

/** A cell is Born with 3 live neighbours, and Survives with 2 or 3. */
export const CONWAY = 'B3/S23';

const NOTATION = /^B([0-8]{0,9})\/S([0-8]{0,9})$/i;

export const A_RULE: Text = { fr: `une règle comme ${CONWAY}`, en: `a rule such as ${CONWAY}` };

export const isRule = (value: unknown): value is string =>
  typeof value === 'string' && NOTATION.test(value);

export function requireRule(rule: string): void {
  if (!isRule(rule)) throw mismatch('bad-argument', { fr: 'Règle', en: 'Rule' }, A_RULE, rule);
}

/** What becomes of a cell that has so many live neighbours. This is the whole game. */
export function fate(rule: string, cell: Bit, neighbours: number): Bit {
  const [births, survivals] = rule.split('/');
  const counts = cell === 1 ? survivals : births;
  return counts.includes(String(neighbours)) ? 1 : 0;
}
