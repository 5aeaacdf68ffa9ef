import { localise, type Locale } from '@nsi/core';
import { readWord } from './action';
import { errorsLeft, strokesDrawn } from './gallows';
import { requireView, type Action, type Event, type View } from './state';

const GALLOWS = [' +----+', ' |/   |', ' |    O', ' |   /|\\', ' |   / \\', '====='];
/** For each character of the gallows, the rank of its stroke, in hexadecimal. */
const RANKS = [' 233333', ' 24   5', ' 2    6', ' 2   879', ' 2   a b', '11111'];

const SENTENCES = {
  fr: {
    waiting: 'Le joueur 2 choisit un mot.',
    left: (count: number) => (count > 1 ? `Encore ${count} chances.` : 'Dernière chance !'),
    misses: (letters: string) => `Lettres absentes : ${letters}`,
    found: (word: string) => `Trouvé : ${word} !`,
    hanged: (word: string) => `Pendu ! Le mot était ${word}.`,
    set: 'Le mot est choisi.',
    present: (letter: string, count: number) => `Le mot contient ${count} ${letter}.`,
    absent: (letter: string) => `Pas de ${letter}.`,
    won: (player: number) => (player === 1 ? 'Le mot est trouvé !' : 'Pendu ! Le joueur 2 gagne.'),
    lost: 'Pendu !',
  },
  en: {
    waiting: 'Player 2 is choosing a word.',
    left: (count: number) => (count > 1 ? `${count} chances left.` : 'Last chance!'),
    misses: (letters: string) => `Wrong letters: ${letters}`,
    found: (word: string) => `Found: ${word}!`,
    hanged: (word: string) => `Hanged! The word was ${word}.`,
    set: 'The word is set.',
    present: (letter: string, count: number) => `The word has ${count} ${letter}.`,
    absent: (letter: string) => `No ${letter}.`,
    won: (player: number) => (player === 1 ? 'The word is found!' : 'Hanged! Player 2 wins.'),
    lost: 'Hanged!',
  },
};

/** Where the game stands, in a sentence. */
export function summary(view: View, locale?: Locale): string {
  const say = localise(SENTENCES, locale);
  if (view.mask === null) return say.waiting;
  if (view.word === null) return say.left(errorsLeft(view));
  return view.word === view.mask ? say.found(view.word) : say.hanged(view.word);
}

/** The gallows, the word with its blanks, and the wrong letters. */
export function toText(view: View, locale?: Locale): string {
  requireView(view);
  const drawn = strokesDrawn(view);
  const lines = GALLOWS.map((line, row) =>
    line
      .replace(/\S/g, (ink, column: number) =>
        parseInt(RANKS[row][column], 16) <= drawn ? ink : ' ',
      )
      .trimEnd(),
  );
  if (view.mask) lines.push('', Array.from(view.mask).join(' '));
  if (view.misses.length > 0) lines.push(localise(SENTENCES, locale).misses(view.misses.join(' ')));
  return [...lines, summary(view, locale)].join('\n');
}

/** An event, as a sentence. */
export function narrate(event: Event, locale?: Locale): string {
  const say = localise(SENTENCES, locale);
  switch (event.type) {
    case 'word-set':
      return say.set;
    case 'letter-found':
      return say.present(event.letter, event.count);
    case 'letter-missed':
      return say.absent(event.letter);
    case 'game-won':
      return say.won(event.player);
    case 'game-lost':
      return say.lost;
  }
}

/** Reads a letter or a word, in any letter case. */
export function parseAction(text: string): Action {
  const word = readWord({ word: text });
  return word.length === 1 ? word : { word };
}
