import type { Locale, Text } from '@nsi/core';

/** A text in each language, from what writes it in one. */
export const both = (write: (locale: Locale) => string): Text => ({
  fr: write('fr'),
  en: write('en'),
});
