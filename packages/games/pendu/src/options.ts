import { option, type Locale, type OptionTable, type Text } from '@nsi/core';
import type { Seed } from '@nsi/rng';
import { ALPHABET, isWord, MAX_LENGTH } from './word';

const MAX_WORDS = 500_000;

/** What `init` takes. One of `seed`, `word` and `players: 2` is needed. */
export interface Options {
  readonly seed?: Seed;
  readonly word?: string;
  readonly words?: readonly string[];
  readonly language?: Locale;
  readonly players?: 1 | 2;
  readonly errors?: number;
}

export const A_WORD: Text = {
  fr: `un mot de 1 à ${MAX_LENGTH} lettres, sans chiffre`,
  en: `a word of 1 to ${MAX_LENGTH} letters, with no digit`,
};

/** Each option's meaning, limits and default. */
export const options: OptionTable<Options> = {
  seed: option.seed({ fr: 'Graine du tirage', en: 'Seed of the draw' }),
  word: {
    description: { fr: 'Le mot à trouver', en: 'The word to find' },
    expected: A_WORD,
    accepts: isWord,
    parse: (text) => text,
  },
  words: {
    description: {
      fr: 'Les mots parmi lesquels tirer ; en texte, « pile,file,arbre »',
      en: 'The words to draw from; as text, "stack,queue,tree"',
    },
    expected: {
      fr: `une liste de 1 à 500 000 éléments, chacun ${A_WORD.fr}`,
      en: `a list of 1 to 500,000 items, each ${A_WORD.en}`,
    },
    accepts: (list) =>
      Array.isArray(list) &&
      list.length > 0 &&
      list.length <= MAX_WORDS &&
      Array.from(list).every(isWord),
    parse: (text) => text.trim().split(/\s*[,\n]\s*/),
  },
  language: option.oneOf(
    { fr: 'Langue des mots', en: 'Language of the words' },
    { values: ['fr', 'en'], default: 'fr' },
  ),
  players: option.oneOf(
    {
      fr: 'Joueurs ; à deux, le second choisit le mot',
      en: 'Players; with two, the second sets the word',
    },
    { values: [1, 2], default: 1 },
  ),
  errors: option.integer(
    { fr: 'Nombre d’erreurs qui fait perdre', en: 'Wrong letters that lose the game' },
    { min: 1, max: ALPHABET.length, default: 8 },
  ),
};
