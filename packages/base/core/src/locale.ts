/** A language. It is French wherever it is left out. */
export type Locale = 'fr' | 'en';

/** The same thing said in both languages. */
export type Text = Readonly<Record<Locale, string>>;

/** The entry for a language: `localise({ fr: 'Bonjour', en: 'Hello' }, locale)`. */
export function localise<T extends Record<Locale, unknown>>(
  entries: T,
  locale?: Locale,
): T[Locale] {
  return locale === 'en' ? entries.en : entries.fr;
}
