// What a teacher is told of a copy.
import type { Locale, Text } from '@nsi/core';
import { describePrying } from '@nsi/sandbox';
import type { Note, Remark, Remarks } from '../../mark/verdict';
import { say, text } from '../../wording';
import { MESSAGES } from '../../mark/messages';

const list = (names: readonly string[]): string => names.join(', ');

/** A prompt may be a whole menu. */
const ending = (prompt: string): string =>
  (prompt.length > 80 ? `…${prompt.slice(-80)}` : prompt).replace(/\s+/g, ' ');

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
  prying: (prying) => {
    const { fr, en } = describePrying(prying);
    return text(
      `${fr} La copie n’a pas de note tant que l’enseignant ne l’a pas lue.`,
      `${en} The copy has no mark until the teacher has read it.`,
    );
  },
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
  newerSyntax: ({ file, line }) =>
    text(
      `La ligne ${line} de ${file} n’est acceptée qu’à partir de Python 3.14 : avant, c’est une erreur.`,
      `Line ${line} of ${file} is accepted only from Python 3.14 on: before that, it is an error.`,
    ),
  crash({ error }) {
    const { file, line = 0 } = error;
    const at = file ? text(` (${file}, ligne ${line})`, ` (${file}, line ${line})`) : text('', '');
    const { fr, en } = MESSAGES.errorShown(error);
    return text(
      `Sans effet sur la note : lancé en entier, le programme plante dès le début${at.fr} : ${fr}`,
      `Not marked: run as a whole, the program crashes as it starts${at.en}: ${en}`,
    );
  },
  otherFunction: ({ name, file, line }) =>
    text(
      `${name} (${file}, ligne ${line}) passe tous ses tests, et est notée à sa place.`,
      `${name} (${file}, line ${line}) passes all its tests, and is graded in its place.`,
    ),
  otherAnswers: ({ answers }) =>
    text(
      `notée en répondant ${list(answers.map(([asked, typed]) => `« ${typed} » à « ${ending(asked)} »`))}.`,
      `graded with the answer ${list(answers.map(([asked, typed]) => `“${typed}” to “${ending(asked)}”`))}.`,
    ),
  reused: ({ name, file, line }) =>
    text(
      `juste tant que ${name} n’a pas changé de valeur (${file}, ligne ${line}), et notée ainsi.`,
      `right until ${name} is given another value (${file}, line ${line}), and graded that way.`,
    ),
  madeUp: ({ name, how, file, line }) =>
    how === 'cut'
      ? text(
          `l’échec peut venir de ${name}, dont le calcul a dû être interrompu (${file}, ligne ${line}).`,
          `it may fail because of ${name}, whose computation had to be stopped (${file}, line ${line}).`,
        )
      : text(
          `l’échec peut venir de ${name}, qui dépend d’une réponse à input() qu’il a fallu inventer (${file}, ligne ${line}).`,
          `it may fail because ${name} depends on an answer to input() that had to be made up (${file}, line ${line}).`,
        ),
  unprepared: () =>
    text(
      'un test n’a pas pu être préparé, peut-être parce que le programme modifie une bibliothèque.',
      'a test could not be set up, perhaps because the program alters a library.',
    ),
  missingFile: ({ name }) =>
    text(
      `l’échec peut venir du fichier ${name}, qui n’est pas dans la copie.`,
      `it may fail because the file ${name} is not in the copy.`,
    ),
  refused: ({ type }) =>
    text(
      `l’erreur ${type} peut venir de l’ordinateur qui corrige, et non du programme.`,
      `the ${type} may come from the computer that marks, and not from the program.`,
    ),
  unwritten: ({ names }) =>
    text(
      `ses tests ne passent qu’en laissant du travail à ${list(names)}, que la copie n’écrit pas.`,
      `its tests pass only by leaving work to ${list(names)}, which the copy does not write.`,
    ),
  later: ({ names }) =>
    text(
      `ses tests ne passent qu’avec une version correcte de ${list(names)}, qui vient plus loin dans l’énoncé et fait peut-être son travail.`,
      `its tests pass only with a right version of ${list(names)}, which comes later in the statement and may do its work.`,
    ),
  circular: ({ names }) =>
    text(
      `ses tests ne passent qu’avec une version correcte de ${list(names)}, qui l’appelle en retour.`,
      `its tests pass only with a right version of ${list(names)}, which calls it in turn.`,
    ),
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
