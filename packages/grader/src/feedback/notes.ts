// What a teacher is told of a copy.
import type { Locale, Text } from '@nsi/core';
import type { Note, Remark, Remarks } from '../marking/verdict';
import { say, text } from '../wording';

const list = (names: readonly string[]): string => names.join(', ');

const WORDS: { [Kind in keyof Remarks]: (remark: Remarks[Kind]) => Text } = {
  said: (remark) => text(say(remark.text, 'fr'), say(remark.text, 'en')),
  noSource: () =>
    text('La copie ne contient aucun programme Python.', 'The copy holds no Python program.'),
  tooLong: ({ limit }) =>
    text(
      `Le programme dépasse ${limit} caractères.`,
      `The program is over ${limit} characters long.`,
    ),
  cannotLoad: () =>
    text('Le programme n’a pas pu être chargé.', 'The program could not be loaded.'),
  partial: () =>
    text(
      'Le chargement a dû être interrompu : des instructions hors des fonctions ont été ignorées.',
      'Loading had to be stopped: some statements outside the functions were skipped.',
    ),
  nothingFound: () =>
    text(
      'Aucune des fonctions demandées n’a été trouvée : est-ce le bon fichier ?',
      'None of the functions asked for was found: is it the right file?',
    ),
  closeCall: () =>
    text(
      'Les fonctions ne suivent pas toutes la même convention : une autre lecture de la copie mettrait en cause d’autres fonctions.',
      'The functions do not all follow one convention: another reading of the copy would blame other functions.',
    ),
  syntax: ({ file, line, message }) =>
    text(
      `Erreur de syntaxe dans ${file}, ligne ${line} : ${message}`,
      `Syntax error in ${file}, line ${line}: ${message}`,
    ),
  absentModules: ({ names }) =>
    text(
      `Modules introuvables, remplacés par des imitations : ${list(names)}.`,
      `Modules not found, and imitated: ${list(names)}.`,
    ),
  renamed: ({ name }) => text(`notée sous le nom ${name}.`, `graded under the name ${name}.`),
  lookalike: ({ name, file, line }) =>
    text(
      `introuvable, mais ${name} (${file}, ligne ${line}) lui ressemble.`,
      `not found, but ${name} (${file}, line ${line}) looks like it.`,
    ),
  ambiguous: ({ file, line }) =>
    text(
      `il en existe plusieurs versions ; celle de ${file}, ligne ${line}, est notée.`,
      `there are several versions; the one in ${file}, line ${line}, is graded.`,
    ),
  nested: () =>
    text('définie à l’intérieur d’une autre fonction.', 'defined inside another function.'),
  stopped: () =>
    text(
      'interrompue par la limite de temps réel ou par un plantage, ce qui peut dépendre de la machine.',
      'stopped by the wall clock or by a crash, which may depend on the machine.',
    ),
  simulated: ({ names }) =>
    text(
      `l’échec peut venir de ce qui n’est ici qu’imité : ${list(names)}.`,
      `it may fail because of what is only imitated here: ${list(names)}.`,
    ),
  signature: ({ given, wanted }) =>
    text(
      `ses paramètres sont (${list(given)}) au lieu de (${list(wanted)}).`,
      `its parameters are (${list(given)}) in place of (${list(wanted)}).`,
    ),
  undefinedName: ({ name }) =>
    text(
      `le nom ${name} n’est pas défini, peut-être à cause d’une erreur ou d’un fichier manquant ailleurs.`,
      `the name ${name} is not defined, perhaps because of an error or a missing file elsewhere.`,
    ),
  guessed: ({ names }) =>
    text(
      `il a fallu deviner ce que devait renvoyer ${list(names)} : l’échec peut venir de là.`,
      `it may fail because what ${list(names)} should return had to be guessed.`,
    ),
  firstCallOnly: () => text('juste au premier appel seulement.', 'right on its first call only.'),
};

export const aboutTask = (id: string, { fr, en }: Text): Text =>
  text(`${id} : ${fr}`, `${id}: ${en}`);

const wordsOf = <Kind extends keyof Remarks>(remark: Remark<Kind>): Text =>
  WORDS[remark.kind](remark);

/** The reasons for review read first. */
export function noteTexts(notes: readonly Note[], locale: Locale): string[] {
  const texts = notes
    .toSorted((a, b) => Number(b.isDoubt) - Number(a.isDoubt))
    .map(({ remark, task }) => (task ? aboutTask(task, wordsOf(remark)) : wordsOf(remark))[locale]);
  return [...new Set(texts)];
}
