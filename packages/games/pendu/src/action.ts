import { badAction, GameError, isRecord } from '@nsi/core';
import { A_WORD } from './options';
import { ALPHABET, isWord, plain, spell } from './word';

/** A new letter, from A to Z, however it is written: é is E. */
export function readLetter(action: unknown, tried: readonly string[]): string {
  const letter = typeof action === 'string' ? plain(spell(action)) : '';
  if (!ALPHABET.includes(letter)) throw badAction({ fr: 'une lettre', en: 'a letter' }, action);
  if (!tried.includes(letter)) return letter;
  const text = {
    fr: `La lettre ${letter} a déjà été proposée.`,
    en: `The letter ${letter} has already been tried.`,
  };
  throw new GameError('letter-tried', text, { letter });
}

/** The error does not repeat a mistyped word: the guesser is watching. */
export function readWord(action: unknown): string {
  if (isRecord(action) && isWord(action.word)) return spell(action.word);
  const wrapped = isRecord(action) ? '' : '{ word }, ';
  throw new GameError('bad-action', {
    fr: `Mot invalide : on attend ${wrapped}${A_WORD.fr}.`,
    en: `Invalid word: expected ${wrapped}${A_WORD.en}.`,
  });
}

export function twoWords(): GameError {
  const text = {
    fr: 'À deux, c’est le second joueur qui choisit le mot : retirez l’option word.',
    en: 'With two players, the second sets the word: leave out the word option.',
  };
  return new GameError('bad-options', text, { option: 'word' });
}
