// All that the reports say of their own.
import type { Locale } from '@nsi/core';
import { MARK_WORDS } from '@nsi/pages';

const en = {
  ...MARK_WORDS.en,
  name: 'Name',
  mark: 'Mark',
  outOf: 'Out of',
  copies: 'Copies',
  yes: 'yes',
  notes: 'Notes',
  notGraded: 'Not graded',
  toReview: 'To review',
  provisional: 'Provisional mark: the teacher has yet to check this copy.',
  isProvisional: 'provisional mark',
  reason: {
    wrong: 'Wrong result',
    exception: 'Error at run time',
    timeout: 'Endless loop',
    memory: 'Out of memory',
    syntax: 'Syntax error',
  },
  task: 'Task',
  result: 'Result',
  points: 'Points',
  tally: (passed: number, all: number) => `${passed} of ${all} tasks pass every test.`,
  toFix: 'What to fix',
  place: (file: string, line: number) => `${file}, line ${line}`,
  drawings: 'Drawings',
  habits: 'Good habits (not marked)',
  habit: {
    docstring: 'With a docstring',
    annotations: 'With type annotations',
    tests: 'With tests of your own',
  },
  share: (count: number, all: number) => `${count} of ${all} functions`,
  notJudged: 'Not judged here',
  method: 'A task earns its points if it passes every test.',
  partialMethod: (percent: number) =>
    `A task earns its points if it passes every test, and otherwise up to ${percent}% of them, by how many tests it passes.`,
  rounding: (step: string) => `Marks are rounded to the nearest ${step}.`,
  seed: (exercise: string, seed: string | number) =>
    `Exercise ${exercise}, seed ${seed}: the same copy always gets the same tests.`,
  byTask: 'The class by task',
  commonest: 'Commonest mistakes',
  pupils: 'Pupils',
  fault: 'Mistake',
  marks: 'Marks',
  noReview: 'No copy needs a second look.',
  absent: 'No copy',
  unfinished: 'Unfinished',
  toDo: 'to do',
  stillToDo: 'Still to mark',
  autoMark: 'Automatic mark',
  comment: 'Comment',
  criterion: 'Criterion',
  teachersComment: 'Your teacher’s comment',
  teachersPoints: 'Points given by your teacher.',
  teachersMark: (mark: string) => `Mark given by your teacher: ${mark}.`,
  total: (points: string, mark: string) => `Total: ${points}, which makes ${mark}.`,
  decided: 'set by you',
  groupWith: (names: string) => `with ${names}`,
  names: 'Names to settle',
  yourCode: 'Your code',
  moreLines: (count: number) => `${count} more lines are not shown.`,
  printCode: 'Print the code and the tests too',
  printAll: 'Print the class',
  // The dot keeps it apart from any pupil's page.
  printFile: 'class.print.html',
  alike: 'Alike copies',
  alikeAdvice:
    'These copies are nearly the same once names, comments and layout are ignored. That proves nothing, since pupils may have worked together or followed one example, and it changes no mark.',
  noneAlike: 'No likeness of note. Very short programs are not compared.',
  likeness: (percent: number) => `${percent}% in common`,
};

const fr: typeof en = {
  ...MARK_WORDS.fr,
  name: 'Nom',
  mark: 'Note',
  outOf: 'Sur',
  copies: 'Copies',
  yes: 'oui',
  notes: 'Remarques',
  notGraded: 'Non notée',
  toReview: 'À revoir',
  provisional: 'Note provisoire : cette copie doit encore être vérifiée par votre professeur.',
  isProvisional: 'note provisoire',
  reason: {
    wrong: 'Résultat faux',
    exception: 'Erreur à l’exécution',
    timeout: 'Boucle sans fin',
    memory: 'Mémoire épuisée',
    syntax: 'Erreur de syntaxe',
  },
  task: 'Tâche',
  result: 'Résultat',
  points: 'Points',
  tally: (passed, all) =>
    passed > 1
      ? `${passed} tâches sur ${all} réussissent tous les tests.`
      : `${passed} tâche sur ${all} réussit tous les tests.`,
  toFix: 'Ce qu’il faut corriger',
  place: (file, line) => `${file}, ligne ${line}`,
  drawings: 'Dessins',
  habits: 'Bonnes habitudes (hors barème)',
  habit: {
    docstring: 'Avec une docstring',
    annotations: 'Avec des annotations de type',
    tests: 'Avec vos propres tests',
  },
  share: (count, all) => `${count} fonction${count > 1 ? 's' : ''} sur ${all}`,
  notJudged: 'Ce qui n’est pas évalué ici',
  method: 'Une tâche rapporte ses points si elle réussit tous les tests.',
  partialMethod: (percent) =>
    `Une tâche rapporte ses points si elle réussit tous les tests, et sinon jusqu’à ${percent} % de ses points, selon le nombre de tests réussis.`,
  rounding: (step) => `Les notes sont arrondies à ${step} point près.`,
  seed: (exercise, seed) =>
    `Exercice ${exercise}, graine ${seed} : la même copie reçoit toujours les mêmes tests.`,
  byTask: 'La classe, tâche par tâche',
  commonest: 'Erreurs les plus fréquentes',
  pupils: 'Élèves',
  fault: 'Erreur',
  marks: 'Notes',
  noReview: 'Aucune copie ne demande de vérification.',
  absent: 'Non rendu',
  unfinished: 'À compléter',
  toDo: 'à faire',
  stillToDo: 'Reste à noter',
  autoMark: 'Note automatique',
  comment: 'Commentaire',
  criterion: 'Critère',
  teachersComment: 'Commentaire de votre professeur',
  teachersPoints: 'Points attribués par votre professeur.',
  teachersMark: (mark) => `Note attribuée par votre professeur : ${mark}.`,
  total: (points, mark) => `Total : ${points}, soit ${mark}.`,
  decided: 'fixé par vous',
  groupWith: (names) => `avec ${names}`,
  names: 'Noms à vérifier',
  yourCode: 'Votre code',
  moreLines: (count) => `Lignes suivantes, non affichées : ${count}.`,
  printCode: 'Imprimer aussi le code et les tests',
  printAll: 'Imprimer la classe',
  printFile: 'classe.impression.html',
  alike: 'Copies ressemblantes',
  alikeAdvice:
    'Ces copies sont presque identiques, aux noms, aux commentaires et à la mise en page près. Cela ne prouve rien, car des élèves ont pu travailler ensemble ou suivre le même exemple, et ne change aucune note.',
  noneAlike: 'Aucune ressemblance notable. Les programmes très courts ne sont pas comparés.',
  likeness: (percent) => `${percent} % en commun`,
};

export type Words = typeof en;

export const WORDS: Readonly<Record<Locale, Words>> = { fr, en };

/** "17,5 / 20", or "Non notée". */
export function fraction(points: number | null, outOf: number, words: Words): string {
  return points === null ? words.notGraded : `${words.number(points)} / ${words.number(outOf)}`;
}
