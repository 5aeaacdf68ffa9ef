import { mismatch, type GameError, type Text } from '@nsi/core';
import type { Point } from './drawing';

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

export function pointOf(given: readonly unknown[]): Point {
  const [x, y] = Array.isArray(given[0]) ? (given[0] as unknown[]) : given;
  return [requireNumber('x', x), requireNumber('y', y)];
}

export function asHeading(angle: number): number {
  return round((angle + 360) % 360, 10) % 360;
}
