import type { Text } from '@nsi/core';
import type { Fault } from '../../exercise/exercise';
import { aboutTask } from '../feedback/notes';

const about = (id: string, fr: string, en: string): Text => aboutTask(id, { fr, en });

/** What is tried, and what must come of it. */
export const LABELS = {
  solution: (rank: number): Text => ({
    fr: `La solution ${rank} doit obtenir 20/20`,
    en: `Solution ${rank} must get 20/20`,
  }),
  fault(rank: number, { task, mistake }: Fault): Text {
    const named = mistake === undefined ? '' : ` (${mistake})`;
    return {
      fr: `La faute ${rank} doit être repérée dans ${task}${named}`,
      en: `Fault ${rank} must be caught in ${task}${named}`,
    };
  },
  starter: {
    fr: 'Le fichier de départ doit obtenir 0/20',
    en: 'The starter must get 0/20',
  },
  nonsense: (answer: string): Text => ({
    fr: `Renvoyer toujours ${answer} ne doit rien rapporter`,
    en: `Always returning ${answer} must earn nothing`,
  }),
};

export const PROBLEMS = {
  noSolution: (id: string) =>
    about(
      id,
      'aucune solution ne la définit. Donnez à la tâche un champ solution.',
      'no solution defines it. Give the task a solution field.',
    ),
  refused: (id: string, feedback: string) =>
    about(id, `devrait réussir. ${feedback}`, `should pass. ${feedback}`),
  uncaught: (id: string) =>
    about(
      id,
      'la faute passe tous les tests. Ajoutez un cas qui la révèle.',
      'the fault passes every test. Add a case that shows it.',
    ),
  emptyFault: (id: string) =>
    about(id, 'la faute laisse la fonction vide.', 'the fault leaves the function empty.'),
  noAssertion: (id: string) =>
    about(
      id,
      'l’élève ne reçoit pas d’assertion, car le check du cas laisse passer cette faute.',
      'the pupil is given no assertion, since the check of the case lets this fault through.',
    ),
  misnamed: (id: string, wanted = '', named?: string) =>
    about(
      id,
      `l’erreur devrait être nommée ${wanted}, mais ${named ? `c’est ${named} qui l’est` : 'aucune ne l’est'}.`,
      `the mistake should be named ${wanted}, but ${named ?? 'none'} is.`,
    ),
  accepted: (id: string) =>
    about(
      id,
      'cette réponse passe tous les tests. Ajoutez des cas, ou rendez le judge plus strict.',
      'this answer passes every test. Add cases, or make the judge stricter.',
    ),
  alreadyDone: (id: string) =>
    about(
      id,
      'réussit déjà dans le sujet. Ajoutez un test auquel il échoue, ou laissez-la hors de POINTS.',
      'already passes in the subject. Add a check that it fails, or leave it out of POINTS.',
    ),
  notMissing: (id: string) => about(id, 'devrait rester à écrire.', 'should be missing.'),
  review: (notes: readonly string[]): Text => ({
    fr: `La copie serait à relire. ${notes.join(' ')}`,
    en: `The copy would go to review. ${notes.join(' ')}`,
  }),
  unfairAssertion: (id: string, source: string) =>
    about(
      id,
      `l’assertion donnée à l’élève échoue sur la solution. Revoyez son check.\n${source}`,
      `the assertion given to the pupil fails on the solution. Mend its check.\n${source}`,
    ),
};
