import { deck, type DeckSize } from '@nsi/cards';
import { GameError, missingSeed, readOptions, type ByPlayer } from '@nsi/core';
import { Random } from '@nsi/rng';
import { options, type Options } from './options';
import type { Pile } from './pile';
import type { State } from './state';

interface Deal extends Pick<State, 'piles' | 'faceDown' | 'pickUp' | 'ties'> {
  /** The deal's own generator, where the pick-up goes on drawing from it. */
  readonly random: Random | null;
}

/** Checks the options, and deals unless they give the piles. */
export function deal(given: Options): Deal {
  const settings = readOptions<Options, 'seed' | 'piles'>(options, given);
  const { seed, faceDown, pickUp, ties } = settings;
  const random = seed === undefined ? null : new Random(seed);
  const piles = settings.piles ?? (random && shuffleAndCut(settings.deck, random));
  if (!piles) throw missingSeed('piles');
  if (pickUp === 'random' && !random) {
    const text = {
      fr: 'Le ramassage "random" demande une graine, même avec piles : par exemple { seed: 42 }.',
      en: 'The "random" pick-up needs a seed, even with piles: such as { seed: 42 }.',
    };
    throw new GameError('bad-options', text, { option: 'seed' });
  }
  return { piles, faceDown, pickUp, ties, random: pickUp === 'random' ? random : null };
}

function shuffleAndCut(size: DeckSize, random: Random): ByPlayer<Pile> {
  const cards = deck(size);
  random.shuffle(cards);
  return { 1: cards.slice(0, size / 2), 2: cards.slice(size / 2) };
}
