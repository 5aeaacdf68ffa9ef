import { isIntegerIn, mismatch } from '@nsi/core';

const MAX_VALUES = 10_000;
const MAX_VALUE = 1_000_000_000;

/** The mover's final lead on a row of these values, if both players play perfectly. */
export function bestMargin(values: readonly number[]): number {
  requireValues(values);
  // margins[left] is the lead on the stretch of `length` cards that starts at `left`.
  const margins = new Array<number>(values.length + 1).fill(0);
  for (let length = 1; length <= values.length; length++) {
    for (let left = 0; left + length <= values.length; left++) {
      const takingLeft = values[left] - margins[left + 1];
      const takingRight = values[left + length - 1] - margins[left];
      margins[left] = Math.max(takingLeft, takingRight);
    }
  }
  return margins[0] + 0; // JSON has no -0
}

function requireValues(values: unknown): void {
  const isValid =
    Array.isArray(values) &&
    values.length <= MAX_VALUES &&
    Array.from(values).every((value) => isIntegerIn(value, -MAX_VALUE, MAX_VALUE));
  if (isValid) return;
  const expected = {
    fr: "une liste d'au plus 10 000 entiers, entre moins un milliard et un milliard",
    en: 'a list of at most 10,000 integers, between minus one billion and one billion',
  };
  throw mismatch('bad-values', { fr: 'Valeurs', en: 'Values' }, expected, values);
}
