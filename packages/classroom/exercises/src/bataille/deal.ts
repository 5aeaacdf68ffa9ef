import type { Pile } from '@nsi/bataille';
import { formatRank } from '@nsi/cards';
import type { ByPlayer, Player } from '@nsi/core';
import type { Random } from '@nsi/rng';
import { DECK } from './convention';

/** Two piles from their ranks, written top card first: `player`'s, then the other's. Suits are drawn. */
export function dealOf(
  ranks: readonly [string, string],
  player: Player,
  random: Random,
): ByPlayer<Pile> {
  const stock = random.sample(DECK, DECK.length);
  const take = (letter: string): Pile =>
    stock.splice(
      stock.findIndex(({ rank }) => formatRank(rank, 'bataille') === letter),
      1,
    );
  const [own, other] = ranks.map((pile) => pile.split('').flatMap(take).reverse());
  return player === 1 ? { 1: own, 2: other } : { 1: other, 2: own };
}
