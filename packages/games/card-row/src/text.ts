import { formatRank, suitSymbol } from '@nsi/cards';
import { badAction, badState, localise, PLAYERS, type Locale, type Player } from '@nsi/core';
import { requireRow, type Row, type Side } from './row';
import type { Action, Event, View } from './state';

const WORDS = {
  fr: {
    notation: 'french',
    sides: { left: 'à gauche', right: 'à droite' },
    points: (count: number) => `${count} point${count > 1 ? 's' : ''}`,
    score: (player: Player, points: string) => `Joueur ${player} : ${points}`,
    taken: (player: Player, what: string) => `Le joueur ${player} prend ${what}.`,
    won: (player: Player, high: number, low: number) =>
      `Le joueur ${player} l'emporte, ${high} à ${low} !`,
    drawn: (score: number) => `Égalité, ${score} partout.`,
  },
  en: {
    notation: 'english',
    sides: { left: 'from the left', right: 'from the right' },
    points: (count: number) => `${count} point${count === 1 ? '' : 's'}`,
    score: (player: Player, points: string) => `Player ${player}: ${points}`,
    taken: (player: Player, what: string) => `Player ${player} takes ${what}.`,
    won: (player: Player, high: number, low: number) => `Player ${player} wins, ${high} to ${low}!`,
    drawn: (score: number) => `A draw, ${score} all.`,
  },
} as const;

const TYPED: Record<Side, readonly string[]> = {
  left: ['g', 'gauche', 'l', 'left'],
  right: ['d', 'droite', 'r', 'right'],
};

/** Cards on one line: `[8♥] [R♠]` in French, `[8♥] [K♠]` in English. */
export function formatRow(row: Row, locale?: Locale): string {
  const { notation } = localise(WORDS, locale);
  return requireRow(row)
    .map(({ rank, suit }) => `[${formatRank(rank, notation)}${suitSymbol(suit)}]`)
    .join(' ');
}

/** The scores, then the cards that remain. */
export function toText(input: View, locale?: Locale): string {
  if (!(input as Partial<View> | null | undefined)?.row) throw badState(input, 'view');
  const { row, scores } = input;
  const words = localise(WORDS, locale);
  const lines = PLAYERS.map((player) => words.score(player, words.points(scores[player])));
  if (row.length > 0) lines.push(formatRow(row, locale));
  return lines.join('\n');
}

/** An event, as a sentence. */
export function narrate(event: Event, locale?: Locale): string {
  const words = localise(WORDS, locale);
  switch (event.type) {
    case 'card-taken': {
      const card = formatRow([event.card], locale);
      const what = `${card} ${words.sides[event.side]} (${words.points(event.points)})`;
      return words.taken(event.player, what);
    }
    case 'game-won': {
      const totals = Object.values(event.scores);
      return words.won(event.player, Math.max(...totals), Math.min(...totals));
    }
    case 'game-drawn':
      return words.drawn(event.scores[1]);
  }
}

/** Reads G or D, L or R, or the whole word, in any letter case. */
export function parseAction(text: string): Action {
  const typed = typeof text === 'string' ? text.trim().toLowerCase() : '';
  if (TYPED.left.includes(typed)) return 'left';
  if (TYPED.right.includes(typed)) return 'right';
  throw badAction({ fr: 'G (gauche) ou D (droite)', en: 'L (left) or R (right)' }, text);
}
