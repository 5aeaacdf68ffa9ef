import { isSeed, parseSeed, type Seed } from '@nsi/rng';
import { isIntegerIn, showValue } from './json';
import type { Text } from './locale';

/** One row of a game's option table. */
export interface Option<T> {
  readonly description: Text;
  /** Completes "expected …" in an error. */
  readonly expected: Text;
  readonly default?: T;
  /** Every value allowed, where there are few. */
  readonly values?: readonly T[];
  accepts(value: unknown): boolean;
  /** Reads the option as typed in `--set` or an address. The result is checked afterwards. */
  parse(text: string): unknown;
}

function integer(
  description: Text,
  { min, max, default: initial }: { min: number; max: number; default?: number },
): Option<number> {
  return {
    description,
    expected: { fr: `un entier de ${min} à ${max}`, en: `an integer from ${min} to ${max}` },
    default: initial,
    accepts: (value) => isIntegerIn(value, min, max),
    parse: (text) => (/^\s*-?\d+\s*$/.test(text) ? Number(text) : text),
  };
}

function oneOf<const T extends string | number | boolean>(
  description: Text,
  { values, default: initial }: { values: readonly T[]; default?: NoInfer<T> },
): Option<T> {
  const shown = values.map((value) => showValue(value));
  const list = (or: string): string => shown.join(', ').replace(/, (?=[^,]*$)/, ` ${or} `);
  return {
    description,
    expected: { fr: list('ou'), en: list('or') },
    default: initial,
    values,
    accepts: (value) => values.includes(value as T),
    parse: (text) =>
      values.find((value) => String(value).toLowerCase() === text.trim().toLowerCase()) ?? text,
  };
}

function boolean(description: Text, settings: { default: boolean }): Option<boolean> {
  return oneOf(description, { values: [true, false], ...settings });
}

function seed(description: Text): Option<Seed> {
  return {
    description,
    expected: {
      fr: "un entier d'au plus 15 chiffres ou un texte d'au plus 10 000 caractères",
      en: 'an integer of up to 15 digits or a text of up to 10,000 characters',
    },
    accepts: isSeed,
    parse: (text) => {
      try {
        return parseSeed(text);
      } catch {
        return /^\d+$/.test(text) ? Number(text) : text; // too long: `accepts` will refuse it
      }
    },
  };
}

/** The usual kinds of option. Any other is an `Option` object written out. */
export const option = { integer, oneOf, boolean, seed };
