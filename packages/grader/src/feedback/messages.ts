// All that the marking says to a pupil or a teacher.
import type { Text } from '@nsi/core';
import type { CallError } from '@nsi/sandbox';

const text = (fr: string, en: string): Text => ({ fr, en });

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
  stub: text('La fonction reste à écrire.', 'The function is still to be written.'),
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
  error(error: CallError): Text {
    const at = error.line ? text(` (ligne ${error.line})`, ` (line ${error.line})`) : text('', '');
    const hint = HINTS[error.type] ?? text('', '');
    switch (error.kind) {
      case 'syntax':
        return MESSAGES.syntax(error.line ?? 0, error.message);
      case 'timeout':
      case 'killed':
        return text(
          `La fonction ne s’arrête pas${at.fr} : cherchez une boucle sans fin.`,
          `The function does not stop${at.en}: look for an endless loop.`,
        );
      case 'memory':
      case 'crashed':
        return text(
          `La fonction épuise la mémoire${at.fr}.`,
          `The function runs out of memory${at.en}.`,
        );
      case 'exception':
        return text(
          `La fonction s’arrête sur une erreur ${error.type}${at.fr}. ${hint.fr}`.trim(),
          `The function stops with ${error.type}${at.en}. ${hint.en}`.trim(),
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

export const NOTES = {
  about: (name: string, { fr, en }: Text) => text(`${name} : ${fr}`, `${name}: ${en}`),
  noSource: text(
    'La copie ne contient aucun programme Python.',
    'The copy holds no Python program.',
  ),
  tooLong: (limit: number) =>
    text(
      `Le programme dépasse ${limit} caractères.`,
      `The program is over ${limit} characters long.`,
    ),
  cannotLoad: text('Le programme n’a pas pu être chargé.', 'The program could not be loaded.'),
  partial: text(
    'Le chargement a dû être interrompu : des instructions hors des fonctions ont été ignorées.',
    'Loading had to be stopped: some statements outside the functions were skipped.',
  ),
  nothingFound: text(
    'Aucune des fonctions demandées n’a été trouvée : est-ce le bon fichier ?',
    'None of the functions asked for was found: is it the right file?',
  ),
  closeCall: text(
    'Les fonctions ne suivent pas toutes la même convention : une autre lecture de la copie mettrait en cause d’autres fonctions.',
    'The functions do not all follow one convention: another reading of the copy would blame other functions.',
  ),
  syntax: (file: string, line: number, message: string) =>
    text(
      `Erreur de syntaxe dans ${file}, ligne ${line} : ${message}`,
      `Syntax error in ${file}, line ${line}: ${message}`,
    ),
  absentModules: (names: string) =>
    text(
      `Modules introuvables, remplacés par des imitations : ${names}.`,
      `Modules not found, and imitated: ${names}.`,
    ),
  renamed: (name: string) => text(`notée sous le nom ${name}.`, `graded under the name ${name}.`),
  lookalike: (name: string, file: string, line: number) =>
    text(
      `introuvable, mais ${name} (${file}, ligne ${line}) lui ressemble.`,
      `not found, but ${name} (${file}, line ${line}) looks like it.`,
    ),
  ambiguous: (file: string, line: number) =>
    text(
      `il en existe plusieurs versions ; celle de ${file}, ligne ${line}, est notée.`,
      `there are several versions; the one in ${file}, line ${line}, is graded.`,
    ),
  nested: text('définie à l’intérieur d’une autre fonction.', 'defined inside another function.'),
  stopped: text(
    'interrompue par la limite de temps réel ou par un plantage, ce qui peut dépendre de la machine.',
    'stopped by the wall clock or by a crash, which may depend on the machine.',
  ),
  simulated: (names: string) =>
    text(
      `l’échec peut venir de ce qui n’est ici qu’imité : ${names}.`,
      `it may fail because of what is only imitated here: ${names}.`,
    ),
  signature: (given: string, wanted: string) =>
    text(
      `ses paramètres sont (${given}) au lieu de (${wanted}).`,
      `its parameters are (${given}) in place of (${wanted}).`,
    ),
  undefinedName: (name: string) =>
    text(
      `le nom ${name} n’est pas défini, peut-être à cause d’une erreur ou d’un fichier manquant ailleurs.`,
      `the name ${name} is not defined, perhaps because of an error or a missing file elsewhere.`,
    ),
  guessed: (names: string) =>
    text(
      `il a fallu deviner ce que devait renvoyer ${names} : l’échec peut venir de là.`,
      `it may fail because what ${names} should return had to be guessed.`,
    ),
  firstCallOnly: text('juste au premier appel seulement.', 'right on its first call only.'),
};
