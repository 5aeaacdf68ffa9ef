// The method that a teacher requires of a task, in the words that a pupil reads.
import type { Text } from '@nsi/core';
import { text } from '../../wording';

export interface Rule {
  readonly forbidden: readonly string[];
  readonly isRecursive: boolean;
}

const SPELT: Readonly<Record<string, string>> = {
  for_comp: '[… for …]',
  for_inline: 'for …:',
  f_str: 'f"…"',
  f_string: 'f"…"',
  '[:]': '[…:…]',
};

/** CodEx has names of its own for some syntax. */
export const spelt = (word: string): string => (Object.hasOwn(SPELT, word) ? SPELT[word] : word);

export function wordingOf(rule: Rule | undefined): Text | undefined {
  if (!rule) return undefined;
  const words = rule.forbidden.map(spelt).join(', ');
  const join = (recursive: string, forbidden: string): string =>
    [rule.isRecursive && recursive, words && forbidden].filter(Boolean).join(' ');
  return text(
    join(
      'Cette fonction doit être récursive.',
      `Interdit, même dans une fonction auxiliaire : ${words}`,
    ),
    join('This function must be recursive.', `Forbidden, even in a helper: ${words}`),
  );
}
