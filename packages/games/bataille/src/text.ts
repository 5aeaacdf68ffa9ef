import { formatCard, type Card } from '@nsi/cards';
import { badState, localise, type ByPlayer, type Locale } from '@nsi/core';
import { closingEvents } from './end';
import type { Event, View } from './state';

// Player 1 is addressed as "you", and player 2 is the computer.
const WORDS = {
  fr: {
    trick: (trick: number) => `Tour ${trick} :`,
    shown: (cards: ByPlayer<Card>) =>
      `L'ordinateur pose : ${formatCard(cards[2], 'bataille')}\nVous posez : ${formatCard(cards[1], 'bataille')}`,
    bataille: 'BATAILLE !',
    faceDown: "Chacun pose une carte à l'envers.",
    discarded: 'Égalité : les deux cartes sortent du jeu.',
    trickWon: { 1: 'Vous gagnez le tour !', 2: "L'ordinateur gagne le tour !" },
    cards: (count: number) => `${count} ${count < 2 ? 'carte' : 'cartes'}`,
    counts: (yours: string, theirs: string) => `Vous avez ${yours}. L'ordinateur a ${theirs}.`,
    goesOn: 'Pas de gagnant pour la partie.',
    gameWon: { 1: 'Vous gagnez la partie !', 2: "L'ordinateur gagne la partie !" },
    drawn: {
      'out-of-cards': 'Plus personne ne peut jouer : match nul.',
      endless: 'Cette position est déjà apparue : la partie est infinie, match nul.',
    },
  },
  en: {
    trick: (trick: number) => `Trick ${trick}:`,
    shown: (cards: ByPlayer<Card>) =>
      `The computer lays: ${formatCard(cards[2], 'english')}\nYou lay: ${formatCard(cards[1], 'english')}`,
    bataille: 'BATAILLE!',
    faceDown: 'Each lays a card face down.',
    discarded: 'A tie: both cards leave the game.',
    trickWon: { 1: 'You win the trick!', 2: 'The computer wins the trick!' },
    cards: (count: number) => `${count} ${count === 1 ? 'card' : 'cards'}`,
    counts: (yours: string, theirs: string) => `You have ${yours}. The computer has ${theirs}.`,
    goesOn: 'No winner yet.',
    gameWon: { 1: 'You win the game!', 2: 'The computer wins the game!' },
    drawn: {
      'out-of-cards': 'Nobody can play on: a draw.',
      endless: 'This position has come before: the game is endless, a draw.',
    },
  },
};

/** The last trick, and how many cards each player holds. */
export function toText(input: View, locale?: Locale): string {
  if (!(input as Partial<View> | null | undefined)?.counts) throw badState(input, 'view');
  const { tricks, lastTrick, counts, outcome } = input;
  const words = localise(WORDS, locale);
  const laid = lastTrick.map((cards) => (cards ? words.shown(cards) : words.faceDown));
  const heading = tricks > 0 ? [words.trick(tricks)] : [];
  const closing = closingEvents(counts, outcome).map((event) => narrate(event, locale));
  return [...heading, ...laid, ...closing].join('\n');
}

/** An event, as a console game tells it. */
export function narrate(event: Event, locale?: Locale): string {
  const words = localise(WORDS, locale);
  switch (event.type) {
    case 'trick-started':
      return words.trick(event.trick);
    case 'cards-shown':
      return words.shown(event.cards);
    case 'bataille-declared':
      return words.bataille;
    case 'cards-laid-face-down':
      return words.faceDown;
    case 'cards-discarded':
      return words.discarded;
    case 'trick-won':
      return words.trickWon[event.player];
    case 'trick-ended': {
      const counts = words.counts(words.cards(event.counts[1]), words.cards(event.counts[2]));
      return event.isLast ? counts : `${counts} ${words.goesOn}`;
    }
    case 'game-won':
      return words.gameWon[event.player];
    case 'game-drawn':
      return words.drawn[event.reason];
  }
}
