import { equal, isSequence, tuple, type Case, type Task } from '@nsi/grader';
import { createGrid, formatGrid, withValue, type Grid } from '@nsi/grid';
import { answerMatrix, codeMatrix } from '@nsi/mastermind';
import { distinctRows, judgeRows, SHARED_ROWS, type RowsCase } from '../matrix';
import { range } from '../range';

interface Choice extends Case {
  readonly args: readonly [codes: Grid<number>, row: number, colour: number];
  /** How many pegs the row has before the call. */
  readonly placed: number;
}

const EMPTY = -1;

export const drawMatrix = (matrix: Grid<number>): string =>
  formatGrid(matrix, (value) => String(value).padStart(2), ' ');

export const creerMatrices: Task<RowsCase> = {
  id: 'creer_matrices',
  points: 3,
  parameters: ['nblignes', 'nbcolonnes'],
  steps: 50_000,
  statement: {
    fr: 'Renvoyer le couple (matJ, matR) d’une manche qui commence, pour nblignes essais de nbcolonnes pions : tous les trous sont vides, et chaque ligne est une nouvelle liste.',
    en: 'Return the pair (matJ, matR) for a new round of nblignes tries with nbcolonnes pegs: every hole is empty, and each row is a new list.',
  },
  example: '>>> creer_matrices(1, 2)\n([[-1, -1], [-1, -1]], [[-1, -1]])',
  cases: [
    { tries: 1, pegs: 2 },
    { tries: 2, pegs: 3 },
    { tries: 3, pegs: 2 },
    { tries: 10, pegs: 4 },
    { tries: 12, pegs: 5 },
  ].map(({ tries, pegs }) => {
    const board = { tries, pegs, history: [] };
    const [codes, answers] = [codeMatrix(board), answerMatrix(board)];
    return {
      args: [tries, pegs],
      expected: tuple(codes, answers),
      ...distinctRows([...codes, ...answers], '[*resultat[0], *resultat[1]]'),
    };
  }),
  judge: judgeRows,
  mistakes: [
    SHARED_ROWS,
    {
      id: 'secret-row-missing',
      name: { fr: 'ligne du secret oubliée', en: 'no row for the secret' },
      when: ({ result, expected }) =>
        isSequence(expected) && equal(result, [expected[1], expected[1]]),
    },
  ],
};

export const choisirCouleur: Task<Choice> = {
  id: 'choisircouleur',
  points: 3,
  parameters: ['matJ', 'ligne', 'numerocouleur'],
  steps: 50_000,
  statement: {
    fr: 'Poser un pion de cette couleur dans le premier trou vide de matJ[ligne], en modifiant matJ ; une ligne déjà pleine ne change pas. Renvoyer True si la ligne est alors pleine, et False sinon.',
    en: 'Put a peg of this colour in the first empty hole of matJ[ligne], changing matJ; a row that is already full does not change. Return True if the row is then full, and False otherwise.',
  },
  example: `
>>> matJ = [[4, -1, -1], [2, 0, 5]]
>>> choisircouleur(matJ, 0, 3)
False
>>> matJ
[[4, 3, -1], [2, 0, 5]]`,
  // Each row, the secret's included, at each point of its filling, with and without colour 0.
  cases: ({ random }) =>
    [3, 4, 5].flatMap((pegs) =>
      range(3).flatMap((row) =>
        range(pegs + 1).flatMap((placed) =>
          [0, random.randint(1, 5)].map((colour): Choice => {
            const codes = createGrid({ rows: 3, columns: pegs }, (cell) => {
              // The secret, in the last row, is chosen before any guess.
              const isPlayed = cell.row === 2 || (row < 2 && cell.row < row);
              if (cell.row !== row) return isPlayed ? random.randrange(6) : EMPTY;
              if (cell.column >= placed) return EMPTY;
              return colour === 0 ? random.randint(1, 5) : cell.column;
            });
            const after = placed < pegs ? withValue(codes, { row, column: placed }, colour) : codes;
            const expected = !after[row].includes(EMPTY);
            return { args: [codes, row, colour], after: [after, row, colour], expected, placed };
          }),
        ),
      ),
    ),
  picture: ({ args: [codes] }) => drawMatrix(codes),
  mistakes: [
    {
      id: 'full-row-accepted',
      name: { fr: 'ligne déjà pleine non prévue', en: 'no care for a row that is already full' },
      when: ({ args: [codes], placed }) => placed === codes[0].length,
    },
    {
      id: 'every-hole-filled',
      name: { fr: 'tous les trous remplis d’un coup', en: 'every hole filled at once' },
      when: ({ args: [codes, row, colour], argsAfter: [after] }) =>
        codes[row].at(-2) === EMPTY &&
        isSequence(after) &&
        equal(
          after[row] ?? null,
          codes[row].map((peg) => (peg === EMPTY ? colour : peg)),
        ),
    },
    {
      id: 'colour-zero-empty',
      name: { fr: 'couleur 0 prise pour un trou vide', en: 'colour 0 taken for an empty hole' },
      when: ({ args: [codes, row] }) => codes[row].includes(0),
    },
  ],
};
