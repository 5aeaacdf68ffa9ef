import type { Attempt } from '../history';
import { formatCode } from '../notation';

export const WORDS = {
  fr: {
    attempt: ({ guess, black, white }: Attempt) =>
      `${formatCode(guess)}. Bien placés : ${black}. Mal placés : ${white}.`,
    coder: 'code',
    decoder: 'décode',
    round: 'Manche',
    black: 'bien placé',
    white: 'mal placé',
    previous: 'Secret précédent',
    draft: 'Votre code',
    colour: 'Couleur',
    erase: 'Effacer',
    submit: 'Valider',
    next: 'Manche suivante',
  },
  en: {
    attempt: ({ guess, black, white }: Attempt) =>
      `${formatCode(guess)}. Right place: ${black}. Wrong place: ${white}.`,
    coder: 'codes',
    decoder: 'decodes',
    round: 'Round',
    black: 'right place',
    white: 'wrong place',
    previous: 'Last secret',
    draft: 'Your code',
    colour: 'Colour',
    erase: 'Erase',
    submit: 'Submit',
    next: 'Next round',
  },
};

export type Words = (typeof WORDS)['fr'];
