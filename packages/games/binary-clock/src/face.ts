import { localise, readOptions } from '@nsi/core';
import { lamps, valueOf } from './lamps';
import { options, type Options } from './options';
import { twoDigits, UNITS, type Time } from './time';

/** What both the text and the drawing show. */
export interface Face {
  /** Of each row, from the top. */
  readonly weights: readonly number[];
  readonly groups: readonly {
    readonly heading: string;
    readonly columns: readonly { readonly lamps: readonly boolean[]; readonly caption: string }[];
  }[];
}

export function faceOf(time: Time, given: Options): Face {
  const { mode, digits, locale } = readOptions(options, given);
  const columns = lamps(time, { mode }).map((column) => {
    const value = valueOf(column);
    const caption = mode === 'bcd' ? String(value) : twoDigits(value);
    return { lamps: column, caption: digits ? caption : '' };
  });
  const width = mode === 'bcd' ? 2 : 1;
  return {
    weights: columns[0].lamps.map((_, row) => 2 ** row).reverse(),
    groups: UNITS.slice(0, columns.length / width).map((unit, index) => ({
      heading: localise({ fr: unit.fr, en: unit.en }, locale),
      columns: columns.slice(index * width, (index + 1) * width),
    })),
  };
}
