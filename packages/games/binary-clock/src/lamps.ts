import { mismatch, readOptions } from '@nsi/core';
import { requireInteger, toBinary } from './binary';
import { options, type Options } from './options';
import { partsOf, timeOf, type Time } from './time';

/** Columns of lamps from left to right, each from its heaviest lamp down to 1. True is lit. */
export type Lamps = readonly (readonly boolean[])[];

const BCD_BITS = 4;
const BINARY_BITS = 6;

/** Two columns of four lamps for each part of the time, or one of six in `'binary'` mode. */
export function lamps(time: Time, given: Pick<Options, 'mode'> = {}): Lamps {
  const { mode } = readOptions(options, given);
  const columns = partsOf(time).flatMap((part) =>
    mode === 'bcd'
      ? [toBinary(Math.floor(part / 10), BCD_BITS), toBinary(part % 10, BCD_BITS)]
      : [toBinary(part, BINARY_BITS)],
  );
  return columns.map((bits) => Array.from(bits, (bit) => bit === '1'));
}

/** The time that the lamps show, in either mode. Refuses one that no clock can show. */
export function readLamps(columns: Lamps): Time {
  if (hasShape(columns, [2, 3], BINARY_BITS)) return timeOf(columns.map(valueOf));
  if (!hasShape(columns, [4, 6], BCD_BITS)) {
    const expected = {
      fr: '4 ou 6 colonnes de 4 booléens, ou bien 2 ou 3 colonnes de 6',
      en: '4 or 6 columns of 4 booleans, or else 2 or 3 columns of 6',
    };
    throw mismatch('bad-lamps', { fr: 'Lampes', en: 'Lamps' }, expected, columns);
  }
  const digits = columns.map(valueOf);
  digits.forEach((digit, index) => {
    const subject = { fr: `Colonne ${index + 1}`, en: `Column ${index + 1}` };
    requireInteger(subject, digit, 0, 9, 'bad-time');
  });
  const length = digits.length / 2;
  return timeOf(Array.from({ length }, (_, part) => 10 * digits[2 * part] + digits[2 * part + 1]));
}

export function valueOf(column: readonly boolean[]): number {
  return column.reduce((value, isLit) => 2 * value + Number(isLit), 0);
}

function hasShape(columns: unknown, counts: readonly number[], height: number): boolean {
  const isColumn = (column: unknown): boolean =>
    Array.isArray(column) &&
    column.length === height &&
    Array.from(column).every((lamp) => typeof lamp === 'boolean');
  return (
    Array.isArray(columns) && counts.includes(columns.length) && Array.from(columns).every(isColumn)
  );
}
