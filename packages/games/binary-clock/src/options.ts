import { option, type Locale, type OptionTable } from '@nsi/core';

/** `'bcd'` has a column for each decimal digit, `'binary'` one for each whole number. */
export type Mode = 'bcd' | 'binary';

/** How a clock is shown. */
export interface Options {
  readonly mode?: Mode;
  readonly digits?: boolean;
  readonly locale?: Locale;
}

/** Each option's meaning and default. */
export const options: OptionTable<Options> = {
  mode: option.oneOf(
    {
      fr: 'Une colonne par chiffre (bcd), ou par nombre entier (binary)',
      en: 'A column for each digit (bcd), or for each whole number (binary)',
    },
    { values: ['bcd', 'binary'], default: 'bcd' },
  ),
  digits: option.boolean(
    {
      fr: "Écrit l'heure sous les lampes ; sans cela, c'est un exercice",
      en: 'Write the time under the lamps; without it, the clock is an exercise',
    },
    { default: true },
  ),
  locale: option.oneOf(
    { fr: 'Langue des titres', en: 'Language of the headings' },
    { values: ['fr', 'en'], default: 'fr' },
  ),
};
