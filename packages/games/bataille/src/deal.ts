import { deck, type DeckSize } from '@nsi/cards';
import { GameError, missingSeed, readOptions } from '@nsi/core';
import { Random } from '@nsi/rng';
import { options, type Options } from './options';
import type { Pile } from './pile';
import { seatsIn, type BySeat, type Seat } from './seats';
import type { State } from './state';

interface Deal extends Pick<State, 'piles' | 'faceDown' | 'pickUp' | 'ties'> {
  /** The deal's own generator, where the pick-up goes on drawing from it. */
  readonly random: Random | null;
}

/** Checks the options, and deals unless they give the piles. */
export function deal(given: Options = {}): Deal {
  const settings = readOptions<Options, 'seed' | 'piles'>(options, given);
  const { seed, faceDown, pickUp, ties } = settings;
  const random = seed === undefined ? null : new Random(seed);
  const piles =
    settings.piles ?? (random && shuffleAndCut(settings.deck, settings.players, random));
  if (!piles) throw missingSeed('piles');
  if (given.players !== undefined && given.players !== seatsIn(piles).length) {
    const text = {
      fr: `Il faut un tas par joueur : piles en donne ${seatsIn(piles).length}, et players vaut ${given.players}.`,
      en: `Each player needs a pile: piles gives ${seatsIn(piles).length}, and players is ${given.players}.`,
    };
    throw new GameError('bad-options', text, { option: 'players' });
  }
  if (pickUp === 'random' && !random) {
    const text = {
      fr: 'Le ramassage "random" demande une graine, même avec piles : par exemple { seed: 42 }.',
      en: 'The "random" pick-up needs a seed, even with piles: such as { seed: 42 }.',
    };
    throw new GameError('bad-options', text, { option: 'seed' });
  }
  return { piles, faceDown, pickUp, ties, random: pickUp === 'random' ? random : null };
}

/** Where the cards do not go round evenly, the first players have one more. */
function shuffleAndCut(size: DeckSize, players: number, random: Random): BySeat<Pile> {
  const cards = deck(size);
  random.shuffle(cards);
  const piles: Partial<Record<Seat, Pile>> = {};
  for (let seat = 1, first = 0; seat <= players; seat++) {
    const count = Math.floor(size / players) + (seat <= size % players ? 1 : 0);
    piles[seat as Seat] = cards.slice(first, (first += count));
  }
  return piles as BySeat<Pile>;
}
