import type { Locale, Text } from '@nsi/core';
import { readAddress, writeAddress } from './address';

function chooseLocale(): Locale {
  const wishes = [readAddress().lang, ...navigator.languages];
  return /^en/i.test(wishes.find((wish) => /^(fr|en)/i.test(wish)) ?? '') ? 'en' : 'fr';
}

/** The address's language, else the browser's, else French. */
export const locale = chooseLocale();

/** The wording for the page's language. French punctuation never starts a line. */
export function t(text: Text | string): string {
  return (typeof text === 'string' ? text : text[locale]).replace(
    / (?=[:;!?»])|(?<=«) /g,
    '\u00a0',
  );
}

/** The page loads again in the other language, and resumes its game as after any reload. */
export function switchLanguage(): void {
  writeAddress({ ...readAddress(), lang: locale === 'fr' ? 'en' : 'fr' });
  location.reload();
}
