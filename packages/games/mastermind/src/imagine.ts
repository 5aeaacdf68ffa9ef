import { mismatch } from '@nsi/core';
import type { RandomSource } from '@nsi/rng';
import type { Code } from './code';
import { possibleCodes } from './history';
import { remember } from './recent';
import { requireView, type State, type View } from './state';

/** A search imagines one position a thousand times. */
const candidates = new Map<string, readonly Code[]>();

/** A state that the view could be of: a secret that it hides is any code that fits the answers. */
export function imagine(view: View, random: RandomSource): State {
  requireView(view);
  const { pegs, colours, tries, rounds, duplicates, scoring } = view;
  const { round, phase, coder, history, scores, finished } = view;
  const secret = view.secret ?? (phase === 'decoding' ? random.choice(secretsFor(view)) : null);
  const settings = { pegs, colours, tries, rounds, duplicates, scoring };
  return { ...settings, round, phase, coder, secret, history, scores, finished };
}

function secretsFor({ pegs, colours, duplicates, history }: View): readonly Code[] {
  const rules = { pegs, colours, duplicates };
  const key = JSON.stringify([rules, history]);
  const codes = remember(candidates, 2, key, () => possibleCodes(history, rules));
  if (codes.length > 0) return codes;
  const expected = { fr: 'des réponses compatibles', en: 'answers that agree' };
  throw mismatch('bad-history', { fr: 'Historique', en: 'History' }, expected, history);
}
