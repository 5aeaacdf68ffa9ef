import { equal, isSequence, type Case, type Task, type Trial, type Value } from '@nsi/grader';
import type { Grid } from '@nsi/grid';
import { answerMatrix, codeMatrix, feedback as answerTo } from '@nsi/mastermind';
import { range } from '../range';
import { drawCode, drawPairs } from './counts';
import { drawMatrix } from './matrices';

interface Turn extends Case {
  readonly args: readonly [codes: Grid<number>, answers: Grid<number>, row: number];
  /** The row of answers that the call must write. */
  readonly marks: readonly number[];
}

/** The row of answers that the call wrote. */
function written({ args: [, , row], argsAfter: [, answers] }: Trial<Turn>): readonly Value[] {
  return isSequence(answers) && isSequence(answers[row]) ? answers[row] : [];
}

const count = (marks: readonly Value[], mark: number): number =>
  marks.filter((other) => other === mark).length;

export const feedback: Task<Turn> = {
  id: 'feedback',
  points: 5,
  stage: 2,
  parameters: ['matJ', 'matR', 'ligne'],
  steps: 50_000,
  statement: {
    fr: 'Comparer l’essai matJ[ligne] au secret, et écrire la réponse dans matR[ligne], encore vide : d’abord un 0 par pion bien placé, puis un 1 par pion mal placé ; le reste garde la valeur -1. Ne rien modifier d’autre. Renvoyer True si le secret est trouvé, et False sinon.',
    en: 'Compare the guess matJ[ligne] with the secret, and write the answer in matR[ligne], which is still empty: first a 0 for each well-placed peg, then a 1 for each misplaced one; the rest stays -1. Change nothing else. Return True if the secret is found, and False otherwise.',
  },
  cases: ({ random }) =>
    drawPairs(random).map(([secret, guess], index): Turn => {
      const board = { pegs: secret.length, colours: 8, tries: [2, 1, 3, 10][index % 4], secret };
      const row = random.randrange(board.tries);
      const guesses = [...range(row).map(() => drawCode(board.pegs, 6, random)), guess];
      const history = guesses.map((code) => ({ guess: code, ...answerTo(secret, code) }));
      const codes = codeMatrix({ ...board, history });
      const answers = answerMatrix({ ...board, history });
      return {
        args: [codes, answerMatrix({ ...board, history: history.slice(0, row) }), row],
        after: [codes, answers, row],
        expected: history[row].black === board.pegs,
        marks: answers[row],
      };
    }),
  picture: ({ args: [codes] }) => drawMatrix(codes),
  mistakes: [
    {
      id: 'argument-destroyed',
      name: { fr: 'argument modifié', en: 'argument changed' },
      when: ({ args, argsAfter }) => !equal(args[0], argsAfter[0]),
    },
    {
      id: 'marks-out-of-order',
      name: { fr: 'marques dans le désordre', en: 'marks out of order' },
      when: (trial) =>
        !equal(written(trial), trial.marks) &&
        [0, 1, -1].every((mark) => count(written(trial), mark) === count(trial.marks, mark)),
    },
    {
      id: 'duplicates-counted-twice',
      name: { fr: 'couleurs en double comptées deux fois', en: 'duplicate colours counted twice' },
      when: (trial) =>
        count(written(trial), 0) === count(trial.marks, 0) &&
        count(written(trial), 1) > count(trial.marks, 1),
    },
  ],
};
