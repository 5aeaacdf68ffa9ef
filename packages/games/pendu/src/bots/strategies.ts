import type { Bot } from '@nsi/core';
import type { Action, View } from '../state';
import { plain, possibleWords, spell } from '../word';
import { WORDS } from '../words';

/** The letters, from the commonest in ordinary text to the rarest. */
const BY_FREQUENCY = { fr: 'EASINTRULODCMPVQGFBHJXYZKW', en: 'ETAOINSHRDLCUMWFGYPBVKJXQZ' };

/** Tries the letter that most of the words still possible have; among equals, the commonest. */
function guesser(wordsFor: (view: View) => readonly string[]): Bot<View, Action> {
  return ({ random }) =>
    (view, legal) => {
      if (view.mask === null) return random.choice(legal);
      const words = possibleWords(wordsFor(view), view.mask, view.tried).map((word) =>
        plain(spell(word)),
      );
      const score = (letter: string): number =>
        words.filter((word) => word.includes(letter)).length;
      const letters = Array.from(BY_FREQUENCY[view.language]).filter((each) =>
        legal.includes(each),
      );
      return letters.reduce((best, letter) => (score(letter) > score(best) ? letter : best));
    };
}

/** Knows no word, so it tries the commonest letters of the language first. */
export const frequency = guesser(() => []);

/** Knows the game's own words. */
export const dictionary = guesser(({ language }) => WORDS[language]);

/** A bot that knows these words. */
export function knowing(words: readonly string[]): Bot<View, Action> {
  return guesser(() => words);
}
