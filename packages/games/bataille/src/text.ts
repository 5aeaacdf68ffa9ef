import { formatCard, type Card } from '@nsi/cards';
import { badState, localise, type Locale } from '@nsi/core';
import { closingEvents } from './end';
import { seatsIn, type BySome, type Seat } from './seats';
import type { Event, View } from './state';

// Player 1 is addressed as "you", player 2 is the computer, and the others go by their numbers.
const FRENCH = { 1: 'Vous', 2: "L'ordinateur", 3: 'Le joueur 3', 4: 'Le joueur 4' };
const ENGLISH = { 1: 'You', 2: 'The computer', 3: 'Player 3', 4: 'Player 4' };

const fr = (seat: Seat, you: string, other: string): string =>
  `${FRENCH[seat]} ${seat === 1 ? you : other}`;
const en = (seat: Seat, you: string, other: string): string =>
  `${ENGLISH[seat]} ${seat === 1 ? you : other}`;

function listed(names: Record<Seat, string>, seats: readonly Seat[], and: string): string {
  const some = seats.map((seat) => names[seat].toLowerCase());
  return `${some.slice(0, -1).join(', ')} ${and} ${some[some.length - 1]}`;
}

const WORDS = {
  fr: {
    trick: (trick: number) => `Tour ${trick} :`,
    lays: (seat: Seat, card: Card) =>
      `${fr(seat, 'posez', 'pose')} : ${formatCard(card, 'bataille')}`,
    bataille: (tied?: readonly Seat[]) =>
      tied ? `BATAILLE entre ${listed(FRENCH, tied, 'et')} !` : 'BATAILLE !',
    faceDown: "Chacun pose une carte à l'envers.",
    discarded: (tied?: readonly Seat[]) =>
      `Égalité : les ${tied ? 'cartes posées' : 'deux cartes'} sortent du jeu.`,
    trickWon: (seat: Seat) => `${fr(seat, 'gagnez', 'gagne')} le tour !`,
    out: (seat: Seat) => `${fr(seat, 'quittez', 'quitte')} la partie, faute de cartes.`,
    holds: (seat: Seat, count: number) =>
      `${fr(seat, 'avez', 'a')} ${count} ${count < 2 ? 'carte' : 'cartes'}.`,
    goesOn: 'Pas de gagnant pour la partie.',
    gameWon: (seat: Seat) => `${fr(seat, 'gagnez', 'gagne')} la partie !`,
    drawn: {
      'out-of-cards': 'Plus personne ne peut jouer : match nul.',
      endless: 'Cette position est déjà apparue : la partie est infinie, match nul.',
    },
  },
  en: {
    trick: (trick: number) => `Trick ${trick}:`,
    lays: (seat: Seat, card: Card) => `${en(seat, 'lay', 'lays')}: ${formatCard(card, 'english')}`,
    bataille: (tied?: readonly Seat[]) =>
      tied ? `BATAILLE between ${listed(ENGLISH, tied, 'and')}!` : 'BATAILLE!',
    faceDown: 'Each lays a card face down.',
    discarded: (tied?: readonly Seat[]) =>
      `A tie: ${tied ? 'the cards laid' : 'both cards'} leave the game.`,
    trickWon: (seat: Seat) => `${en(seat, 'win', 'wins')} the trick!`,
    out: (seat: Seat) => `${en(seat, 'are', 'is')} out.`,
    holds: (seat: Seat, count: number) =>
      `${en(seat, 'have', 'has')} ${count} ${count === 1 ? 'card' : 'cards'}.`,
    goesOn: 'No winner yet.',
    gameWon: (seat: Seat) => `${en(seat, 'win', 'wins')} the game!`,
    drawn: {
      'out-of-cards': 'Nobody can play on: a draw.',
      endless: 'This position has come before: the game is endless, a draw.',
    },
  },
};

/** The others lay first, and you last. */
function tellCards(cards: BySome<Card>, words: (typeof WORDS)[Locale]): string {
  const order = [2, 3, 4, 1] as const;
  return order.flatMap((seat) => (cards[seat] ? words.lays(seat, cards[seat]) : [])).join('\n');
}

/** The last trick, and how many cards each player holds. */
export function toText(input: View, locale?: Locale): string {
  if (!(input as Partial<View> | null | undefined)?.counts) throw badState(input, 'view');
  const { tricks, lastTrick, counts, outcome } = input;
  const words = localise(WORDS, locale);
  const laid = lastTrick.map((cards) => (cards ? tellCards(cards, words) : words.faceDown));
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
      return tellCards(event.cards, words);
    case 'bataille-declared':
      return words.bataille(event.players);
    case 'cards-laid-face-down':
      return words.faceDown;
    case 'cards-discarded':
      return words.discarded(event.players);
    case 'trick-won':
      return words.trickWon(event.player);
    case 'player-out':
      return words.out(event.player);
    case 'trick-ended': {
      const counts = seatsIn(event.counts)
        .map((seat) => words.holds(seat, event.counts[seat] ?? 0))
        .join(' ');
      return event.isLast ? counts : `${counts} ${words.goesOn}`;
    }
    case 'game-won':
      return words.gameWon(event.player);
    case 'game-drawn':
      return words.drawn[event.reason];
  }
}
