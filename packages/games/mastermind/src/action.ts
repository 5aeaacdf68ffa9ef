import { badAction, GameError, type Text } from '@nsi/core';
import { describeSize, hasDuplicates, hasSize, type Code, type Size } from './code';
import type { CodeRules } from './options';

/** A copy of a legal guess. */
export function readGuess(action: unknown, size: Size): Code {
  if (!hasSize(action, size)) throw badAction(describeSize(size), action);
  return action.map(Math.abs); // JSON has no -0
}

/** A copy of a legal secret. Its errors never quote it: the decoder may be reading. */
export function readSecret(action: unknown, rules: CodeRules): Code {
  if (!hasSize(action, rules)) {
    throw badSecret('bad-action', describeSize(rules), describeFault(action, rules));
  }
  if (!rules.duplicates && hasDuplicates(action)) {
    throw badSecret(
      'duplicate-colours',
      { fr: 'des couleurs toutes différentes', en: 'colours that all differ' },
      { fr: 'une couleur répétée', en: 'a repeated colour' },
    );
  }
  return readGuess(action, rules);
}

function describeFault(action: unknown, { pegs }: Size): Text {
  if (!Array.isArray(action)) return { fr: "autre chose qu'une liste", en: 'no list' };
  const { length } = action;
  return length === pegs
    ? { fr: 'une couleur inconnue', en: 'an unknown colour' }
    : { fr: `une liste de ${length}`, en: `a list of ${length}` };
}

function badSecret(code: string, expected: Text, received: Text): GameError {
  const text = {
    fr: `Secret invalide : on attend ${expected.fr}, et non ${received.fr}.`,
    en: `Invalid secret: expected ${expected.en}, got ${received.en}.`,
  };
  return new GameError(code, text, { expected: expected.en, received: received.en });
}
