import { localise, opponent, type Locale, type Player } from '@nsi/core';
import type { Code } from './code';
import type { Feedback } from './feedback';
import { formatCode } from './notation';
import { requireView, type Event, type View } from './state';

const count = (amount: number, noun: string): string => `${amount} ${noun}${amount > 1 ? 's' : ''}`;

const WORDS = {
  fr: {
    heading: ({ round, rounds, coder }: View) =>
      `Manche ${round + 1} sur ${rounds} : le joueur ${coder} code, le joueur ${opponent(coder)} décode`,
    scores: ({ scores }: View) => `Joueur 1 : ${scores[1]}   Joueur 2 : ${scores[2]}`,
    secret: 'Secret',
    attempt: 'Essai',
    legend: '● bien placé   ○ mal placé',
    chosen: (player: Player) => `Le joueur ${player} a choisi son secret.`,
    answered: (player: Player, guess: string, { black, white }: Feedback) =>
      `Le joueur ${player} propose ${guess} : ${count(black, 'bien placé')}, ${count(white, 'mal placé')}.`,
    broken: (secret: string, guesses: number) =>
      `Le secret ${secret} est trouvé en ${count(guesses, 'essai')}.`,
    unbroken: (secret: string) => `Plus d'essai : le secret était ${secret}.`,
    scored: (player: Player, points: number) =>
      `Le joueur ${player} marque ${count(points, 'point')}.`,
    won: (player: Player, score: number, other: number) =>
      `Le joueur ${player} remporte le match, ${score} à ${other} !`,
    drawn: (score: number) => `Le match finit à égalité, ${score} partout.`,
  },
  en: {
    heading: ({ round, rounds, coder }: View) =>
      `Round ${round + 1} of ${rounds}: player ${coder} codes, player ${opponent(coder)} decodes`,
    scores: ({ scores }: View) => `Player 1: ${scores[1]}   Player 2: ${scores[2]}`,
    secret: 'Secret',
    attempt: 'Guess',
    legend: '● right place   ○ wrong place',
    chosen: (player: Player) => `Player ${player} has chosen a secret.`,
    answered: (player: Player, guess: string, { black, white }: Feedback) =>
      `Player ${player} tries ${guess}: ${black} in the right place, ${white} in the wrong place.`,
    broken: (secret: string, guesses: number) =>
      `The secret ${secret} is found in ${guesses} guess${guesses > 1 ? 'es' : ''}.`,
    unbroken: (secret: string) => `No tries left: the secret was ${secret}.`,
    scored: (player: Player, points: number) =>
      `Player ${player} scores ${count(points, 'point')}.`,
    won: (player: Player, score: number, other: number) =>
      `Player ${player} wins the match, ${score} to ${other}!`,
    drawn: (score: number) => `The match ends level, ${score} all.`,
  },
};

/** The round, the scores and the board, with colours from 1. */
export function toText(view: View, locale?: Locale): string {
  requireView(view);
  const words = localise(WORDS, locale);
  const lines = [words.heading(view), words.scores(view)];
  if (view.phase === 'coding') return lines.join('\n');

  const { pegs, colours, tries, secret, history } = view;
  const labelWidth = `${words.attempt} ${tries}/${tries}`.length;
  const row = (label: string, code: Code | null): string => {
    const holes = code?.map((colour) => String(colour + 1)) ?? Array<string>(pegs).fill('?');
    const cells = holes.map((hole) => ` ${hole.padStart(String(colours).length)} `);
    return `${label.padEnd(labelWidth)} │${cells.join('')}│`;
  };
  lines.push(row(words.secret, secret));
  history.forEach(({ guess, black, white }, index) => {
    const marks = `${' ●'.repeat(black)}${' ○'.repeat(white)}${' ·'.repeat(pegs - black - white)}`;
    lines.push(row(`${words.attempt} ${index + 1}/${tries}`, guess) + marks);
  });
  if (history.length > 0) lines.push(words.legend);
  return lines.join('\n');
}

/** An event, in words. */
export function narrate(event: Event, locale?: Locale): string {
  const words = localise(WORDS, locale);
  switch (event.type) {
    case 'secret-chosen':
      return words.chosen(event.player);
    case 'guess-answered':
      return words.answered(event.player, formatCode(event.guess), event);
    case 'round-ended': {
      const secret = formatCode(event.secret);
      const ending = event.isBroken ? words.broken(secret, event.guesses) : words.unbroken(secret);
      return `${ending} ${words.scored(event.player, event.points)}`;
    }
    case 'game-won': {
      const { player, scores } = event;
      return words.won(player, scores[player], scores[opponent(player)]);
    }
    case 'game-drawn':
      return words.drawn(event.scores[1]);
  }
}
