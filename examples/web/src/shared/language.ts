import type { Locale, Text } from '@nsi/core';

const wishes = [new URLSearchParams(location.search).get('lang') ?? '', ...navigator.languages];

/** The address's language, else the browser's, else French. */
export let locale: Locale = /^en/i.test(wishes.find((wish) => /^(fr|en)/i.test(wish)) ?? '')
  ? 'en'
  : 'fr';

/** The wording for the page's language. French punctuation never starts a line. */
export function t(text: Text | string): string {
  const words = typeof text === 'string' ? text : text[locale];
  return words.replace(/ (?=[:;!?»])|(?<=«) /g, '\u00a0');
}

export function switchLanguage(): void {
  locale = locale === 'fr' ? 'en' : 'fr';
  const address = new URLSearchParams(location.search);
  address.set('lang', locale);
  history.replaceState(null, '', `?${address.toString()}`);
}
