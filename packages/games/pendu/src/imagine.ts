import type { RandomSource } from '@nsi/rng';
import type { State, View } from './state';
import { ALPHABET, BLANK, possibleWords, spell } from './word';
import { WORDS } from './words';

/** A state with a word that fits the view: one of the game's own, or else made up. */
export function imagine(view: View, random: RandomSource): State {
  const { mask, tried, errors, language, players } = view;
  const shown = { tried, errors, language, players };
  if (mask === null) return { ...shown, secret: null, suggestions: WORDS[language].map(spell) };

  const words = possibleWords(WORDS[language], mask, tried);
  const untried = ALPHABET.filter((letter) => !tried.includes(letter));
  const word =
    words.length > 0 ? random.choice(words) : mask.replaceAll(BLANK, () => random.choice(untried));
  return { ...shown, secret: spell(word), suggestions: [] };
}
