import type { GameExtras } from '@nsi/core';
import * as pendu from './index';
import { readLetter, readWord } from './action';
import { dictionary, frequency, random } from './bots';
import { picture } from './picture';
import { summary } from './text';

const ASK_WORD = {
  fr: 'Joueur 2, quel mot faire deviner (saisie masquée) ?',
  en: 'Player 2, which word is to be found (typing is hidden)?',
};
const ASK_LETTER = { fr: 'Quelle lettre ?', en: 'Which letter?' };

export const game: GameExtras<typeof pendu> = {
  ...pendu,
  bots: { random, frequency, dictionary },
  defaultBots: ['dictionary'],
  picture,
  help: {
    fr: 'Trouvez le mot, lettre par lettre, avant que le dessin soit fini. E trouve aussi É, È et Ê.',
    en: 'Find the word, letter by letter, before the drawing is finished. E also finds É, È and Ê.',
  },
  told: ['word-set', 'letter-found', 'letter-missed'],
  standing: (view) => ({ fr: summary(view, 'fr'), en: summary(view, 'en') }),
  prompt: ({ mask }) =>
    mask === null ? { question: ASK_WORD, hidden: true } : { question: ASK_LETTER },
  readMove: (text, { mask, tried }) =>
    mask === null ? { word: readWord({ word: text }) } : readLetter(text, tried),
};
