import { isIntegerIn, isRecord, mismatch } from '@nsi/core';
import { allCodes, describeSize, hasSize, sizeOf, type Code, type Size } from './code';
import { compare, type Feedback } from './feedback';
import { readCodeRules, type CodeOptions } from './options';

/** A guess and its answer. */
export interface Attempt extends Feedback {
  readonly guess: Code;
}

/** The attempts of one round, oldest first. */
export type History = readonly Attempt[];

const MAX_ATTEMPTS = 1000;

/** Whether `code`, as the secret, would have drawn this answer. */
export function agrees(code: Code, { guess, black, white }: Attempt): boolean {
  const answer = compare(code, guess);
  return answer.black === black && answer.white === white;
}

/** The codes that can still be the secret, lowest first. */
export function possibleCodes(history: History, options: CodeOptions = {}): Code[] {
  requireHistory(history, readCodeRules(options));
  return allCodes(options).filter((code) => history.every((attempt) => agrees(code, attempt)));
}

/** The index of the first answer that shows `guess` cannot be the secret, or -1. */
export function firstContradiction(history: History, guess: Code): number {
  requireHistory(history, sizeOf(guess));
  return history.findIndex((attempt) => !agrees(guess, attempt));
}

export function requireHistory(history: unknown, size: Size, limit = MAX_ATTEMPTS): void {
  if (!Array.isArray(history) || history.length > limit) {
    const expected = {
      fr: `une liste d'au plus ${limit} essais { guess, black, white }`,
      en: `a list of at most ${limit} attempts { guess, black, white }`,
    };
    throw mismatch('bad-history', { fr: 'Historique', en: 'History' }, expected, history);
  }
  const index = history.findIndex((attempt) => !isAttempt(attempt, size));
  if (index === -1) return;
  const { fr, en } = describeSize(size);
  const expected = {
    fr: `{ guess, black, white }, soit ${fr} et au plus ${size.pegs} marques`,
    en: `{ guess, black, white }, with ${en} and at most ${size.pegs} marks`,
  };
  const subject = { fr: `Essai ${index + 1}`, en: `Attempt ${index + 1}` };
  throw mismatch('bad-history', subject, expected, history[index]);
}

function isAttempt(value: unknown, size: Size): boolean {
  return (
    isRecord(value) &&
    hasSize(value.guess, size) &&
    isIntegerIn(value.black, 0, size.pegs) &&
    isIntegerIn(value.white, 0, size.pegs - value.black)
  );
}
