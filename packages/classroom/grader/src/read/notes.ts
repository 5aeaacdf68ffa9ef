// What the reader says about a copy.
import { text } from '../wording';

const MAX_LISTED = 12;

const list = (items: readonly (string | number)[]): string =>
  items.slice(0, MAX_LISTED).join(', ') + (items.length > MAX_LISTED ? '…' : '');

export const NOTES = {
  empty: text('La copie est vide.', 'The copy is empty.'),
  noPython: (paths: string[]) =>
    text(
      `La copie ne contient aucun programme Python, seulement : ${list(paths)}.`,
      `The copy holds no Python program, only: ${list(paths)}.`,
    ),
  leftOut: (paths: string[]) =>
    text(`Fichiers non corrigés : ${list(paths)}.`, `Files not graded: ${list(paths)}.`),
  readAsPython: (path: string) =>
    text(`« ${path} » a été lu comme un programme Python.`, `"${path}" was read as Python.`),
  onlineText: text(
    'Le programme vient du texte saisi en ligne dans Moodle.',
    'The program comes from the text typed online in Moodle.',
  ),
  cells: (path: string, starts: readonly number[]) =>
    text(
      `Dans ${path}, les lignes sont numérotées à la suite : les cellules de code commencent aux lignes ${list(starts)}.`,
      `In ${path}, lines are numbered throughout: the code cells start on lines ${list(starts)}.`,
    ),
  partial: (path: string) =>
    text(`Une cellule de ${path} est illisible.`, `A cell of ${path} cannot be read.`),
  mayBeClass: (origin: string) =>
    text(
      `Les fichiers de ${origin} se complètent : ils sont corrigés comme une seule copie. S’ils sont de plusieurs élèves, sortez-les du zip.`,
      `The files of ${origin} complete one another, and are graded as one copy. If they are by several pupils, take them out of the zip.`,
    ),
  homonym: (origin: string) =>
    text(
      `Une autre copie porte le même nom ; celle-ci vient de « ${origin} ».`,
      `Another copy has the same name; this one comes from "${origin}".`,
    ),
  importsCopy: (name: string) =>
    text(
      `Ce fichier importe ${name}, corrigé comme une autre copie. S’ils forment un seul projet, relancez avec --single ; au bureau, donnez-les ensemble à l’élève dans « Élèves ».`,
      `This file imports ${name}, which is graded as another copy. If they are one project, run again with --single; at the desk, give them together to the pupil under "Pupils".`,
    ),
};
