// All that the reports say of their own.
import type { Locale } from '@nsi/core';

const decimal = (value: number): string => String(Math.round(value * 100) / 100);

const en = {
  number: decimal,
  labelled: (label: string, text: string) => `${label}: ${text}`,
  name: 'Name',
  mark: 'Mark',
  outOf: 'Out of',
  mean: 'Mean',
  median: 'Median',
  range: 'Lowest and highest',
  copies: 'Copies',
  yes: 'yes',
  notes: 'Notes',
  notGraded: 'Not graded',
  toReview: 'To review',
  provisional: 'The teacher has yet to check this copy.',
  status: { passed: 'passed', failed: 'to fix', missing: 'missing' },
  reason: {
    wrong: 'Wrong result',
    exception: 'Error at run time',
    timeout: 'Endless loop',
    memory: 'Out of memory',
    syntax: 'Syntax error',
  },
  task: 'Function',
  result: 'Result',
  points: 'Points',
  tally: (passed: number, all: number) => `${passed} of ${all} functions pass every test.`,
  toFix: 'What to fix',
  mistake: 'Likely mistake',
  place: (file: string, line: number) => `${file}, line ${line}`,
  example: 'A case where the function goes wrong',
  call: 'Call',
  expected: 'Expected',
  got: 'Got',
  printed: 'Printed',
  paste: 'Paste this test after your functions. It fails now, and should pass once they are fixed.',
  drawings: 'Drawings',
  habits: 'Good habits (not marked)',
  habit: {
    docstring: 'With a docstring',
    annotations: 'With type annotations',
    tests: 'With tests of your own',
  },
  share: (count: number, all: number) => `${count} of ${all} functions`,
  notJudged: 'Not judged here',
  method: (exercise: string, seed: string | number) =>
    `A function earns its points if it passes every test. Exercise ${exercise}, seed ${seed}: the same copy always gets the same tests.`,
  byTask: 'The class by function',
  commonest: 'Commonest mistakes',
  pupils: 'Pupils',
  fault: 'Mistake',
  marks: 'Marks',
  noReview: 'No copy needs a second look.',
};

const fr: typeof en = {
  number: (value) => decimal(value).replace('.', ','),
  labelled: (label, text) => `${label} : ${text}`,
  name: 'Nom',
  mark: 'Note',
  outOf: 'Sur',
  mean: 'Moyenne',
  median: 'Médiane',
  range: 'Notes extrêmes',
  copies: 'Copies',
  yes: 'oui',
  notes: 'Remarques',
  notGraded: 'Non notée',
  toReview: 'À revoir',
  provisional: 'Cette copie doit encore être vérifiée par votre professeur.',
  status: { passed: 'réussie', failed: 'à corriger', missing: 'manquante' },
  reason: {
    wrong: 'Résultat faux',
    exception: 'Erreur à l’exécution',
    timeout: 'Boucle sans fin',
    memory: 'Mémoire épuisée',
    syntax: 'Erreur de syntaxe',
  },
  task: 'Fonction',
  result: 'Résultat',
  points: 'Points',
  tally: (passed, all) =>
    passed > 1
      ? `${passed} fonctions sur ${all} réussissent tous les tests.`
      : `${passed} fonction sur ${all} réussit tous les tests.`,
  toFix: 'Ce qu’il faut corriger',
  mistake: 'Erreur probable',
  place: (file, line) => `${file}, ligne ${line}`,
  example: 'Un cas où la fonction se trompe',
  call: 'Appel',
  expected: 'Attendu',
  got: 'Obtenu',
  printed: 'Affiché',
  paste:
    'Collez ce test après vos fonctions. Il échoue pour l’instant et doit réussir après correction.',
  drawings: 'Dessins',
  habits: 'Bonnes habitudes (hors barème)',
  habit: {
    docstring: 'Avec une docstring',
    annotations: 'Avec des annotations de type',
    tests: 'Avec vos propres tests',
  },
  share: (count, all) => `${count} fonction${count > 1 ? 's' : ''} sur ${all}`,
  notJudged: 'Ce qui n’est pas évalué ici',
  method: (exercise, seed) =>
    `Une fonction rapporte ses points si elle réussit tous les tests. Exercice ${exercise}, graine ${seed} : la même copie reçoit toujours les mêmes tests.`,
  byTask: 'La classe, fonction par fonction',
  commonest: 'Erreurs les plus fréquentes',
  pupils: 'Élèves',
  fault: 'Erreur',
  marks: 'Notes',
  noReview: 'Aucune copie ne demande de vérification.',
};

export type Words = typeof en;

export const WORDS: Readonly<Record<Locale, Words>> = { fr, en };

/** "17,5 / 20", or "Non notée". */
export function fraction(points: number | null, outOf: number, words: Words): string {
  return points === null ? words.notGraded : `${words.number(points)} / ${words.number(outOf)}`;
}
