import { mismatch, type GameError, type Text } from '@nsi/core';

/** The largest coordinate, length or angle, far beyond any screen. */
export const MAX_NUMBER = 1e9;

export function badArgument(name: string, expected: Text, value: unknown): GameError {
  return mismatch('bad-argument', { fr: name, en: name }, expected, value);
}

export function requireNumber(name: string, value: unknown, min = -MAX_NUMBER): number {
  if (typeof value === 'number' && value >= min && value <= MAX_NUMBER) return value;
  const expected = {
    fr: `un nombre de ${min} à ${MAX_NUMBER}`,
    en: `a number from ${min} to ${MAX_NUMBER}`,
  };
  throw badArgument(name, expected, value);
}

/** Removes the dust that sines leave, and -0, which JSON cannot hold. */
export function round(value: number, decimals: number): number {
  return Math.round(value * 10 ** decimals) / 10 ** decimals + 0;
}
