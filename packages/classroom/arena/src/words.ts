import type { Locale, Text } from '@nsi/core';

export function inBoth(say: (locale: Locale) => string): Text {
  return { fr: say('fr'), en: say('en') };
}

/** A pupil's text on one line, with nothing that a terminal obeys or that reverses what follows. */
export function plain(text: string): string {
  return text.replace(/[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}]+/gu, ' ').trim();
}

/** Alphabetical order that depends on no language's tables, hence on no machine. */
export function alphabetical(a: string, b: string): number {
  const keyOf = (text: string): string =>
    text
      .normalize('NFD')
      .replace(/\p{M}/gu, '')
      .toLowerCase()
      .replace(/\d+/g, (digits) => digits.padStart(9, '0'));
  const compare = (x: string, y: string): number => Number(x > y) - Number(x < y);
  return compare(keyOf(a), keyOf(b)) || compare(a, b);
}
