import { badAction, localise, type Locale } from '@nsi/core';
import { PEG_NAMES } from './names';
import { requireState, type Action, type Event, type View } from './state';

export const WORDS = {
  fr: {
    moves: (count: number) => `${count} coup${count > 1 ? 's' : ''}`,
    moved: (disc: number, from: string, to: string) => `Le disque ${disc} va de ${from} à ${to}.`,
    won: (moves: string) => `Réussi en ${moves} !`,
    peg: 'Tour',
    empty: 'vide',
    goal: 'arrivée',
  },
  en: {
    moves: (count: number) => `${count} move${count === 1 ? '' : 's'}`,
    moved: (disc: number, from: string, to: string) => `Disc ${disc} goes from ${from} to ${to}.`,
    won: (moves: string) => `Solved in ${moves}!`,
    peg: 'Peg',
    empty: 'empty',
    goal: 'goal',
  },
};

/** The three pegs seen from the side, then the number of moves. */
export function toText(view: View, locale?: Locale): string {
  const { pegs, moves } = requireState(view);
  const count = pegs.flat().length;
  const drawn = (middle: string, disc = 0): string =>
    '='.repeat(disc).padStart(count) + middle + '='.repeat(disc).padEnd(count);
  const lines = [PEG_NAMES.map((name) => drawn(name))];
  for (let height = 0; height < count; height++) {
    lines.unshift(pegs.map((peg) => drawn('|', peg[height])));
  }
  const picture = lines.map((parts) => parts.join(' ').trimEnd());
  return [...picture, localise(WORDS, locale).moves(moves)].join('\n');
}

/** An event, as a sentence. */
export function narrate(event: Event, locale?: Locale): string {
  const words = localise(WORDS, locale);
  if (event.type === 'game-won') return words.won(words.moves(event.moves));
  return words.moved(event.disc, PEG_NAMES[event.from], PEG_NAMES[event.to]);
}

/** Reads two pegs, by letter or from 1: `AC`, `a c` and `1 3` are one move. */
export function parseAction(text: string): Action {
  const typed = /^\s*([abc123])[\s,>-]*([abc123])\s*$/i.exec(text)?.slice(1) ?? [];
  const [from, to] = typed.map((name) => 'ABC123'.indexOf(name.toUpperCase()) % 3);
  if (from !== to) return { from, to };
  const expected = { fr: 'deux tours différentes, comme AC', en: 'two different pegs, such as AC' };
  throw badAction(expected, text);
}
