import { isIntegerIn, mismatch, type Text } from '@nsi/core';

const MAX_WIDTH = 1024;
const NUMBER = { fr: 'Nombre', en: 'Number' };

/** A whole number in base 2, padded with zeros to `width` bits if that is given: `toBinary(9, 6)` is `'001001'`. */
export function toBinary(n: number, width?: number): string {
  if (width !== undefined) requireInteger({ fr: 'Largeur', en: 'Width' }, width, 1, MAX_WIDTH);
  requireInteger(NUMBER, n, 0, Math.min(2 ** (width ?? Infinity) - 1, Number.MAX_SAFE_INTEGER));
  let bits = '';
  for (let rest = n; rest > 0; rest = Math.floor(rest / 2)) bits = `${rest % 2}${bits}`;
  return bits.padStart(width ?? 1, '0');
}

/** Binary-coded decimal, four bits a digit: `toBcd(12)` is `'0001 0010'`. */
export function toBcd(n: number): string {
  requireInteger(NUMBER, n, 0, Number.MAX_SAFE_INTEGER);
  return Array.from(String(n), (digit) => toBinary(Number(digit), 4)).join(' ');
}

export function requireInteger(
  subject: Text,
  value: unknown,
  min: number,
  max: number,
  code = 'bad-number',
): void {
  if (isIntegerIn(value, min, max)) return;
  const expected = { fr: `un entier de ${min} à ${max}`, en: `an integer from ${min} to ${max}` };
  throw mismatch(code, subject, expected, value);
}
