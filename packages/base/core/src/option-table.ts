import type { Seed } from '@nsi/rng';
import { GameError, mismatch } from './error';
import { copyJson, ignoringCase, isRecord } from './json';
import type { Option } from './option';

/** A description of each of a game's options. */
export type OptionTable<Options> = {
  readonly [Name in keyof Required<Options>]: Option<Required<Options>[Name]>;
};

/** What `init` takes in a game of chance: a seed, or else the option that replaces the draw. */
export type Seeded<Options, Instead extends keyof Options = never> = Options &
  (
    | { readonly seed: Seed }
    | (Instead extends unknown
        ? { readonly [Name in Instead]-?: NonNullable<Options[Name]> }
        : never)
  );

type Rows = Readonly<Record<string, Option<unknown>>>;

function rowOf(table: Rows, name: string): Option<unknown> {
  if (Object.hasOwn(table, name)) return table[name];
  const names = Object.keys(table).join(', ');
  const subject = { fr: 'Option inconnue', en: 'Unknown option' };
  const expected = names
    ? { fr: `un nom parmi ${names}`, en: `one of ${names}` }
    : { fr: 'des options vides', en: 'no option' };
  throw naming(name, mismatch('bad-options', subject, expected, name));
}

function naming(option: string, { code, text, details }: GameError): GameError {
  return new GameError(code, text, { ...details, option });
}

/**
 * Checks options against their table, and returns a copy with the defaults filled in.
 * `Optional` names those that have no default: `readOptions<Options, 'seed'>(options, given)`.
 */
export function readOptions<Options extends object, Optional extends keyof Options = never>(
  table: OptionTable<Options>,
  given: Options,
): Required<Omit<Options, Optional>> & Pick<Options, Optional> {
  if (!isRecord(given)) {
    const subject = { fr: 'Options', en: 'Options' };
    throw mismatch('bad-options', subject, { fr: 'un objet', en: 'an object' }, given);
  }
  const rows: Rows = table;
  const settings: Record<string, unknown> = {};
  for (const name in rows) {
    const value = rows[name].default;
    if (value !== undefined) settings[name] = value;
  }
  for (const name of Object.keys(given)) {
    const row = rowOf(rows, name);
    const value = given[name];
    if (value === undefined) continue;
    if (!row.accepts(value)) {
      const subject = { fr: `Option ${name}`, en: `Option ${name}` };
      throw naming(name, mismatch('bad-options', subject, row.expected, value));
    }
    settings[name] = copyJson(value);
  }
  return settings as Required<Options>;
}

/** Reads options as typed on a command line or in an address. `init` then checks them. */
export function parseOptions<Options extends object>(
  table: OptionTable<Options>,
  texts: Readonly<Record<string, string>>,
): Options {
  const rows: Rows = table;
  const entries = Object.entries(texts).map(([typed, text]) => {
    const name = ignoringCase(Object.keys(rows), typed) as string;
    return [name, rowOf(rows, name).parse(text)];
  });
  return Object.fromEntries(entries) as Options;
}

/** Saved options with their names and choices in the table's own letter case. */
export function respellOptions(table: object, saved: object): object {
  const rows = table as Rows;
  const entries = Object.entries(saved).map(([typed, value]) => {
    const name = ignoringCase(Object.keys(rows), typed) as string;
    const { values } = rowOf(rows, name);
    return [name, values ? ignoringCase(values, value) : (value as unknown)];
  });
  return Object.fromEntries(entries) as object;
}

/** The error of a game that needs chance and has no seed, nor the option that replaces it. */
export function missingSeed(alternative?: string): GameError {
  const or = (word: string): string => (alternative ? `, ${word} ${alternative}` : '');
  const text = {
    fr: `Il faut une graine, par exemple { seed: 42 }${or("ou bien l'option")}.`,
    en: `A seed is needed, such as { seed: 42 }${or('or else the option')}.`,
  };
  return new GameError('bad-options', text, { option: 'seed' });
}
