import { isIntegerIn, mismatch, type Text } from '@nsi/core';
import { MAX_COLOURS, MAX_PEGS, readCodeRules, type CodeOptions } from './options';
import { remember } from './recent';

/** A row of pegs: each is a colour, from 0. */
export type Code = readonly number[];

export interface Size {
  readonly pegs: number;
  readonly colours: number;
}

const lists = new Map<string, readonly Code[]>();

export function hasSize(value: unknown, { pegs, colours }: Size): value is Code {
  return (
    Array.isArray(value) &&
    value.length === pegs &&
    Array.from(value).every((peg) => isIntegerIn(peg, 0, colours - 1))
  );
}

export function hasDuplicates(code: Code): boolean {
  return new Set(code).size < code.length;
}

export function describeSize({ pegs, colours }: Size): Text {
  return {
    fr: `une liste de ${pegs} couleur${pegs > 1 ? 's' : ''} de 0 à ${colours - 1}`,
    en: `a list of ${pegs} colour${pegs > 1 ? 's' : ''} from 0 to ${colours - 1}`,
  };
}

export const INVALID_CODE = { fr: 'Code invalide', en: 'Invalid code' };

export function requireCode(value: unknown, size: Size): Code {
  if (hasSize(value, size)) return value;
  throw mismatch('bad-code', INVALID_CODE, describeSize(size), value);
}

/** Checks a code that comes with no options, and gives the size that others must match. */
export function sizeOf(code: Code): Size {
  const pegs = Array.isArray(code) ? code.length : 0;
  if (!isIntegerIn(pegs, 1, MAX_PEGS)) {
    const expected = {
      fr: `une liste de 1 à ${MAX_PEGS} couleurs`,
      en: `a list of 1 to ${MAX_PEGS} colours`,
    };
    throw mismatch('bad-code', INVALID_CODE, expected, code);
  }
  const size = { pegs, colours: MAX_COLOURS };
  requireCode(code, size);
  return size;
}

/** Whether a value could be the secret under these options. */
export function isCode(value: unknown, options: CodeOptions = {}): value is Code {
  const rules = readCodeRules(options);
  return hasSize(value, rules) && (rules.duplicates || !hasDuplicates(value));
}

/** A code's place among all codes of its size: its pegs are digits in base `colours`. */
export function indexOf(code: Code, colours: number): number {
  return code.reduce((index, peg) => index * colours + peg, 0);
}

/** Every code of a size, lowest first. The list is shared, hence frozen. */
export function codesOf({ pegs, colours }: Size): readonly Code[] {
  return remember(lists, 4, `${pegs} ${colours}`, () => {
    const places = Array.from({ length: pegs }, (_, peg) => colours ** (pegs - 1 - peg));
    const codeAt = (index: number): Code =>
      Object.freeze(places.map((place) => Math.floor(index / place) % colours));
    return Object.freeze(Array.from({ length: colours ** pegs }, (_, index) => codeAt(index)));
  });
}

/** Every code that could be the secret, lowest first. */
export function allCodes(options: CodeOptions = {}): readonly Code[] {
  const rules = readCodeRules(options);
  if (rules.duplicates) return codesOf(rules);
  return remember(lists, 4, `${rules.pegs} ${rules.colours} distinct`, () =>
    Object.freeze(codesOf(rules).filter((code) => !hasDuplicates(code))),
  );
}
