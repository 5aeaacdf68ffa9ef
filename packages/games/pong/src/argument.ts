import { isIntegerIn, mismatch } from '@nsi/core';

const LARGEST = 1_000_000_000;

/** Checks an argument of one of the small exported functions. */
export function requireInteger(name: string, value: unknown, min = -LARGEST, max = LARGEST): void {
  if (isIntegerIn(value, min, max)) return;
  const expected = { fr: `un entier de ${min} à ${max}`, en: `an integer from ${min} to ${max}` };
  throw mismatch('bad-argument', { fr: name, en: name }, expected, value);
}
