import { equal, isSequence } from '@nsi/grader';
import type { Case, Probe, Task, Trial, Value } from '@nsi/grader';
import type { Grid } from '@nsi/grid';
import { answerMatrix, codeMatrix, feedback as answerTo } from '@nsi/mastermind';
import { range } from '../range';
import { drawCode, drawPairs } from './counts';
import { drawMatrix } from './matrices';

interface Turn extends Case {
  readonly args: readonly [codes: Grid<number>, answers: Grid<number>, ...row: number[]];
  readonly row: number;
  /** The row of answers that the call must write. */
  readonly marks: readonly number[];
}

/** The row of answers that the call wrote. */
function written({ row, argsAfter: [, answers] }: Trial<Turn>): readonly Value[] {
  return isSequence(answers) && isSequence(answers[row]) ? answers[row] : [];
}

const count = (marks: readonly Value[], mark: number): number =>
  marks.filter((other) => other === mark).length;

/** With no third parameter, the row and the sizes are globals, and the marks may be drawn too. */
type Style = 'parameter' | 'globals' | 'window';

const WINDOW = `
class _Toile:
    def __getattr__(self, nom): return lambda *args, **options: None
pas, rmarqueur, dictcouleursreponse = 5, 5, {-1: "gray", 0: "black", 1: "white"}
canvasreponses = [_Toile()] * nblignes
def cercle(*args, **options): pass`;

function globalsOf(style: Style, row: number, answers: Grid<number>): string {
  const sizes = `ligne, nblignes, nbcolonnes = ${row}, ${answers.length}, ${answers[0].length}`;
  return style === 'window' ? sizes + WINDOW : sizes;
}

/** A function that ignores `ligne` is called as the statement says, so that it is flagged. */
async function stylesOf(probe: Probe, name: string): Promise<Style[]> {
  if (probe.program.functions.get(name)?.parameters.length !== 2) return ['parameter'];
  const secret = [0, 1, 2, 3];
  const board = { pegs: 4, tries: 2, history: [] };
  const args = [[[4, 4, 4, 4], secret, secret], answerMatrix(board)] as const;
  for (const style of ['globals', 'window'] as const) {
    const [wrong, right] = await probe.callAll(
      [0, 1].map((row) => ({ name, args, setup: globalsOf(style, row, args[1]) })),
    );
    const follows = !equal([wrong.result, wrong.args], [right.result, right.args]);
    if (follows && !right.error) return [style];
  }
  return ['parameter'];
}

export const feedback: Task<Turn, unknown, Style> = {
  id: 'feedback',
  points: 5,
  stage: 2,
  parameters: ['matJ', 'matR', 'ligne'],
  steps: 50_000,
  statement: {
    fr: 'Comparer l’essai matJ[ligne] au secret, et écrire la réponse dans matR[ligne], encore vide : d’abord un 0 par pion bien placé, puis un 1 par pion mal placé ; le reste garde la valeur -1. Ne rien modifier d’autre. Renvoyer True si le secret est trouvé, et False sinon.',
    en: 'Compare the guess matJ[ligne] with the secret, and write the answer in matR[ligne], which is still empty: first a 0 for each well-placed peg, then a 1 for each misplaced one; the rest stays -1. Change nothing else. Return True if the secret is found, and False otherwise.',
  },
  example: `
>>> matJ, matR = [[0, 0, 1, 1], [0, 1, 2, 3]], [[-1, -1, -1, -1]]
>>> feedback(matJ, matR, 0)
False
>>> matR
[[0, 1, -1, -1]]`,
  free: {
    fr: 'La fonction peut aussi s’écrire feedback(matJ, matR), et lire les variables globales ligne, nblignes et nbcolonnes.',
    en: 'The function may also be feedback(matJ, matR), and read the globals ligne, nblignes and nbcolonnes.',
  },
  variants(probe) {
    return stylesOf(probe, this.id);
  },
  cases: ({ random, variant }) =>
    drawPairs(random).map(([secret, guess], index): Turn => {
      const board = { pegs: secret.length, colours: 8, tries: [2, 1, 3, 10][index % 4], secret };
      const row = random.randrange(board.tries);
      const guesses = [...range(row).map(() => drawCode(board.pegs, 6, random)), guess];
      const history = guesses.map((code) => ({ guess: code, ...answerTo(secret, code) }));
      const codes = codeMatrix({ ...board, history });
      const answers = answerMatrix({ ...board, history });
      const before = answerMatrix({ ...board, history: history.slice(0, row) });
      const third = variant === 'parameter' ? [row] : [];
      return {
        row,
        args: [codes, before, ...third],
        after: [codes, answers, ...third],
        setup: variant === 'parameter' ? undefined : globalsOf(variant, row, before),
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
