import { mismatch } from '@nsi/core';
import type { Size } from './code';

/** The ways to choose a guess. */
export const STRATEGIES = ['simple', 'knuth', 'entropy', 'expected-size', 'most-parts'] as const;

/** One of `STRATEGIES`. */
export type Strategy = (typeof STRATEGIES)[number];

/**
 * A guess splits the possible codes into parts, one for each answer. A cost adds one part, of
 * `size` codes, to the `total` so far, which starts at 0. The cheapest guess is the best.
 */
export type Cost = (total: number, size: number) => number;

export const COSTS: Record<Exclude<Strategy, 'simple'>, Cost> = {
  knuth: (total, size) => Math.max(total, size),
  entropy: (total, size) => total + size * Math.log2(size),
  'expected-size': (total, size) => total + size * size,
  'most-parts': (total) => total - 1,
};

const MAX_SCORED_CODES = 32_768;

/** Refuses a size at which scoring every code would keep people waiting. */
export function requireAffordable(strategy: Strategy, { pegs, colours }: Size): void {
  if (strategy === 'simple' || colours ** pegs <= MAX_SCORED_CODES) return;
  const subject = { fr: `Stratégie ${strategy}`, en: `Strategy ${strategy}` };
  const expected = {
    fr: 'au plus 32 768 codes (au-delà, prenez "simple")',
    en: 'at most 32,768 codes (beyond that, use "simple")',
  };
  throw mismatch('bad-options', subject, expected, colours ** pegs);
}
