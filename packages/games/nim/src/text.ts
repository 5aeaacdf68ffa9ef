import { badAction, localise, type Locale } from '@nsi/core';
import { requireState, type Action, type Event, type View } from './state';

export const WORDS = {
  fr: {
    heap: (heap: number) => `Tas ${heap + 1}`,
    matches: (count: number) => `${count} allumette${count > 1 ? 's' : ''}`,
    from: (heap: number) => `dans le tas ${heap + 1}`,
    take: 'Prendre',
    taken: (player: number) => `Le joueur ${player} prend`,
    won: (player: number) => `Le joueur ${player} gagne !`,
    most: (most: number) => `Au plus ${most} à la fois.`,
    wins: 'Qui prend la dernière gagne.',
    loses: 'Qui prend la dernière perd.',
  },
  en: {
    heap: (heap: number) => `Heap ${heap + 1}`,
    matches: (count: number) => `${count} match${count === 1 ? '' : 'es'}`,
    from: (heap: number) => `from heap ${heap + 1}`,
    take: 'Take',
    taken: (player: number) => `Player ${player} takes`,
    won: (player: number) => `Player ${player} wins!`,
    most: (most: number) => `At most ${most} at a time.`,
    wins: 'The last match wins.',
    loses: 'The last match loses.',
  },
};

/** The variant being played, in a sentence or two. */
export function reminder({ most, last }: View, locale?: Locale): string {
  const words = localise(WORDS, locale);
  return most === null ? words[last] : `${words.most(most)} ${words[last]}`;
}

/** A line for each heap, then the variant. */
export function toText(view: View, locale?: Locale): string {
  const words = localise(WORDS, locale);
  const lines = requireState(view).heaps.map(
    (size, heap) => `${words.heap(heap)}  ${'| '.repeat(size)}(${size})`,
  );
  return [...lines, reminder(view, locale)].join('\n');
}

/** An event, as a sentence. */
export function narrate(event: Event, locale?: Locale): string {
  const words = localise(WORDS, locale);
  if (event.type === 'game-won') return words.won(event.player);
  return `${words.taken(event.player)} ${words.matches(event.count)} ${words.from(event.heap)}.`;
}

/** Reads a heap, from 1, then a count: `2 3` takes three matches from the second heap. */
export function parseAction(text: string): Action {
  const numbers = /^\s*([1-9]\d{0,5})[\s,]+([1-9]\d{0,5})\s*$/.exec(text);
  if (numbers) return { heap: Number(numbers[1]) - 1, count: Number(numbers[2]) };
  const fr = "un tas puis un nombre d'allumettes, comme 1 2";
  throw badAction({ fr, en: 'a heap then a number of matches, such as 1 2' }, text);
}
