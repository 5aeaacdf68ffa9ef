import type { Locale, Text } from '@nsi/core';
import type { Event, View } from './state';
import { narrate } from './text';

/** Between two players, by winner. */
const OUT_OF_CARDS = [
  {
    fr: "Égalité : l'ordinateur n'a plus assez de cartes pour continuer.",
    en: 'A tie, and the computer has too few cards to go on.',
  },
  {
    fr: "Égalité : vous n'avez plus assez de cartes pour continuer.",
    en: 'A tie, and you have too few cards to go on.',
  },
];

/** The size of each pile, or how the game ended. */
export function standing({ counts, outcome, tricks, lastTrick }: View): Text {
  const sizes = Object.values(counts);
  if (!outcome) {
    return { fr: `Cartes : ${sizes.join(' contre ')}.`, en: `Cards: ${sizes.join(' to ')}.` };
  }
  const { winner, reason } = outcome;
  const last: Event = winner
    ? { type: 'game-won', player: winner }
    : { type: 'game-drawn', reason };
  const cards = lastTrick.at(-1);
  const endsInTie = cards !== undefined && cards?.[1]?.rank === cards?.[2]?.rank;
  const cause = winner && endsInTie && sizes.length === 2 ? OUT_OF_CARDS[winner - 1] : undefined;
  const end = (locale: Locale): string =>
    `${cause?.[locale] ?? ''} ${narrate(last, locale)}`.trim();
  return {
    fr: `${end('fr')} Tours joués : ${tricks}.`,
    en: `${end('en')} Tricks played: ${tricks}.`,
  };
}
