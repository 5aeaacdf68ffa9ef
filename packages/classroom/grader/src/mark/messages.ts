// What a pupil is told of one task.
import type { Text } from '@nsi/core';
import type { CallError } from '@nsi/sandbox';
import { text } from '../wording';

/** The characters of a call or a value that a counterexample shows. */
export const MAX_SHOWN = 400;

const HINTS: Record<string, Text | undefined> = {
  IndexError: text('Un indice sort du tableau.', 'An index is outside the list.'),
  KeyError: text('Une clé est absente du dictionnaire.', 'A key is not in the dictionary.'),
  NameError: text('Un nom est utilisé sans avoir été défini.', 'A name is used but never defined.'),
  UnboundLocalError: text(
    'Une variable est lue avant d’avoir reçu une valeur.',
    'A variable is read before it has a value.',
  ),
  RecursionError: text(
    'La fonction s’appelle elle-même sans fin.',
    'The function calls itself without end.',
  ),
  SystemExit: text('La fonction quitte le programme.', 'The function exits the program.'),
};

const TASK_HINTS: typeof HINTS = {
  ...HINTS,
  RecursionError: text('Une fonction s’appelle sans fin.', 'A function calls itself without end.'),
  SystemExit: text('Il quitte le programme.', 'It exits the program.'),
};

const withMessage = ({ type, message }: CallError): string =>
  message ? `${type}: ${message}` : type;

export const MESSAGES = {
  passed: text('Tous les tests passent.', 'Every test passes.'),
  passedWith: (names: string) =>
    text(
      `Tous les tests passent avec une version correcte de ${names}.`,
      `Every test passes with a right version of ${names}.`,
    ),
  absent: text('Fonction introuvable dans la copie.', 'The function is not in the copy.'),
  absentTask: text('Ce code est introuvable dans la copie.', 'This code is not in the copy.'),
  stubTask: text('Ce code reste à écrire.', 'This code is still to be written.'),
  stub: text('La fonction reste à écrire.', 'The function is still to be written.'),
  borrowed: (names: string) =>
    text(
      `La fonction ne fait pas le travail elle-même : elle le laisse à ${names}, qui ne le fait pas non plus.`,
      `The function does not do the work itself: it leaves it to ${names}, which does not do it either.`,
    ),
  byHand: (names: string) => text(`Notation à la main : ${names}.`, `Marked by hand: ${names}.`),
  waiting: (names: string) => text(`En attente de ${names}.`, `Waiting for ${names}.`),
  wrong: text('Le résultat n’est pas celui attendu.', 'The result is not the one expected.'),
  argumentChanged: text(
    'La fonction modifie un argument qu’elle doit laisser intact.',
    'The function changes an argument that it must leave alone.',
  ),
  argumentWrong: text(
    'Après l’appel, un argument n’a pas la valeur attendue.',
    'After the call, an argument does not have the expected value.',
  ),
  stateKept: text(
    'Ce cas réussit seul, mais échoue après un autre appel : une variable n’est pas réinitialisée.',
    'This case passes alone but fails after another call: a variable is not reset.',
  ),
  syntax: (line: number, message: string) =>
    text(
      `Erreur de syntaxe à la ligne ${line} : ${message}`,
      `Syntax error on line ${line}: ${message}`,
    ),
  error(error: CallError, isFunction: boolean): Text {
    const who = isFunction ? text('La fonction', 'The function') : text('Le code', 'The code');
    const at = error.line ? text(` (ligne ${error.line})`, ` (line ${error.line})`) : text('', '');
    const hint = (isFunction ? HINTS : TASK_HINTS)[error.type] ?? text('', '');
    switch (error.kind) {
      case 'syntax':
        return MESSAGES.syntax(error.line ?? 0, error.message);
      case 'timeout':
      case 'killed':
        return text(
          `${who.fr} ne s’arrête pas${at.fr} : cherchez une boucle sans fin.`,
          `${who.en} does not stop${at.en}: look for an endless loop.`,
        );
      case 'memory':
      case 'crashed':
        return text(
          `${who.fr} épuise la mémoire${at.fr}.`,
          `${who.en} runs out of memory${at.en}.`,
        );
      case 'exception':
        return text(
          `${who.fr} s’arrête sur une erreur ${error.type}${at.fr}. ${hint.fr}`.trim(),
          `${who.en} stops with ${error.type}${at.en}. ${hint.en}`.trim(),
        );
    }
  },
  errorShown(error: CallError): Text {
    if (error.kind === 'exception' || error.kind === 'syntax') {
      return text(withMessage(error), withMessage(error));
    }
    return text('aucun résultat : l’appel a été interrompu', 'no result: the call was stopped');
  },
  anotherAnswer: text('une réponse conforme à l’énoncé', 'an answer that fits the statement'),
  lookalikeValue: text(
    '(une valeur différente qui s’écrit pareil)',
    '(a different value that prints alike)',
  ),
};

export type CommonMistake = keyof typeof MISTAKES;

/** What any function may show, whatever the exercise. */
export const MISTAKES = {
  untried: text('non essayée', 'not tried'),
  waiting: text('en attente', 'waiting'),
  'return-instead-of-print': text('return à la place de print', 'return in place of print'),
  'print-instead-of-return': text('print à la place de return', 'print in place of return'),
  'no-return': text('la fonction ne renvoie rien', 'the function returns nothing'),
  'state-kept': text('état conservé d’un appel précédent', 'state kept from an earlier call'),
  'argument-destroyed': text('argument modifié', 'argument changed'),
  'global-for-parameter': text(
    'variable globale lue à la place d’un paramètre',
    'a global variable read in place of a parameter',
  ),
};
