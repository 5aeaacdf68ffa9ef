import { analyse } from '@nsi/bataille';
import { Random } from '@nsi/rng';
import { expect, test } from 'vitest';
import { dealOf } from './convention';
import { DEALS, DEALS_WITH_BATAILLES } from './game';

const PICK_UPS = [
  'winner-first',
  'loser-first',
  'table',
  'by-pile',
  'last-first',
  ...Array(50).fill('random'),
];

test.each([...DEALS, ...DEALS_WITH_BATAILLES])(
  '%s beats %s however the game is played',
  (...ranks) => {
    for (const player of [1, 2]) {
      const piles = dealOf(ranks, player, new Random(0));
      expect(new Set([...piles[1], ...piles[2]]).size).toBe(32);
      for (const [seed, pickUp] of PICK_UPS.entries()) {
        for (const ties of ['bataille', 'discard']) {
          expect(
            analyse({ piles, pickUp, ties, ...(pickUp === 'random' && { seed }) }).winner,
          ).toBe(player);
        }
      }
    }
  },
);
