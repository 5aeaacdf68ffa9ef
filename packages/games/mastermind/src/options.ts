import { isRecord, mismatch, option, readOptions, type OptionTable } from '@nsi/core';

/** A point a round, or a point a guess. */
export type Scoring = 'rounds' | 'guesses';

/** The options that say which codes there are. A view serves as well. */
export interface CodeOptions {
  readonly pegs?: number;
  readonly colours?: number;
  /** Whether the secret may repeat a colour. A guess always may. */
  readonly duplicates?: boolean;
}

/** What `init` takes. */
export interface Options extends CodeOptions {
  readonly tries?: number;
  readonly rounds?: number;
  readonly scoring?: Scoring;
}

export type CodeRules = Required<CodeOptions>;

export const MAX_PEGS = 18;
export const MAX_COLOURS = 64;
const MAX_CODES = 262_144;

/** Each option's meaning, limits and default. */
export const options: OptionTable<Options> = {
  pegs: option.integer(
    { fr: "Nombre de pions d'un code", en: 'Pegs in a code' },
    { min: 1, max: MAX_PEGS, default: 4 },
  ),
  colours: option.integer(
    { fr: 'Nombre de couleurs', en: 'Colours' },
    { min: 2, max: MAX_COLOURS, default: 6 },
  ),
  tries: option.integer(
    { fr: 'Essais par manche', en: 'Guesses in a round' },
    { min: 1, max: 100, default: 10 },
  ),
  rounds: option.integer(
    { fr: 'Nombre de manches', en: 'Rounds' },
    { min: 1, max: 1000, default: 2 },
  ),
  duplicates: option.boolean(
    { fr: 'Le secret peut répéter une couleur', en: 'The secret may repeat a colour' },
    { default: true },
  ),
  scoring: option.oneOf(
    { fr: 'Un point par manche, ou par essai', en: 'A point a round, or a point a guess' },
    { values: ['rounds', 'guesses'], default: 'rounds' },
  ),
};

/** Checks the options, each alone and then together, and fills in the defaults. */
export function readSettings(given: Options): Required<Options> {
  const settings = readOptions(options, given);
  const { pegs, colours, duplicates } = settings;
  const subject = { fr: 'Options pegs et colours', en: 'Options pegs and colours' };
  if (colours ** pegs > MAX_CODES) {
    const expected = { fr: 'au plus 262 144 codes', en: 'at most 262,144 codes' };
    throw mismatch('bad-options', subject, expected, colours ** pegs);
  }
  if (!duplicates && colours < pegs) {
    const expected = {
      fr: `au moins ${pegs} couleurs pour ${pegs} pions sans doublon`,
      en: `at least ${pegs} colours for ${pegs} pegs without duplicates`,
    };
    throw mismatch('bad-options', subject, expected, colours);
  }
  return settings;
}

/** The same for the functions on codes, which also take a view or a state. */
export function readCodeRules(given: CodeOptions): CodeRules {
  if (!isRecord(given) || !('history' in given)) return readSettings(given);
  const { pegs, colours, duplicates } = given as CodeOptions;
  return readSettings({ pegs, colours, duplicates });
}
