import { equal, isSequence, type Task, type Trial, type Verdict } from '@nsi/grader';
import { formatGrid } from '@nsi/grid';
import type { Random } from '@nsi/rng';
import { clearLines, COLUMNS, KINDS, ROWS, type Board } from '@nsi/tetris';
import { distinctRows, judgeRows, SHARED_ROWS, type RowsCase } from '../matrix';
import { range } from '../range';

interface Clearing extends RowsCase {
  readonly args: readonly [Board];
  /** The indexes of the full rows. */
  readonly full: readonly number[];
}

/** The rows that are not full have one gap each, in every column by turns, or are empty. */
function clearing(rows: number, columns: number, full: number[], random: Random): Clearing {
  const shift = random.randrange(columns + 1);
  const grid = range(rows).map((row) => {
    const gap = full.includes(row) ? -1 : (row + shift) % (columns + 1);
    return range(columns).map((column) =>
      gap === column || gap === columns ? null : random.choice(KINDS),
    );
  });
  const { board } = clearLines(grid);
  return { args: [grid], expected: board, full, ...distinctRows(board) };
}

/** The exam's method clears the lines in place and returns nothing, so a teacher may accept that. */
function judge(trial: Trial<Clearing>): boolean | Verdict {
  const { result, expected = null, argsAfter } = trial;
  if (result !== null || !equal(argsAfter[0], expected)) return judgeRows(trial);
  const review = {
    fr: 'la grille est bien modifiée, mais n’est pas renvoyée.',
    en: 'the grid is rightly changed, but is not returned.',
  };
  return { passed: false, review };
}

export const supprimeLignes: Task<Clearing> = {
  id: 'supprime_lignes',
  points: 5,
  stage: 2,
  parameters: ['grille'],
  mutates: true,
  steps: 50_000,
  statement: {
    fr: 'Renvoyer la grille sans ses lignes pleines. Les autres lignes descendent en gardant leur ordre, et autant de lignes vides, chacune étant une nouvelle liste, arrivent en haut. La grille reçue peut être modifiée.',
    en: 'Return the grid without its full rows. The other rows come down in the same order, and as many empty rows, each a new list, come in at the top. The given grid may be changed.',
  },
  example: `
>>> supprime_lignes([["T", None], ["I", "I"]])
[[None, None], ['T', None]]`,
  cases: ({ random }) => [
    // Every choice of full rows among four.
    ...range(16).map((bits) => {
      const full = range(4).filter((row) => (bits >> row) % 2 === 1);
      return clearing(4, 3, full, random);
    }),
    clearing(2, 5, [1], random),
    ...[[], [19], [16, 17, 18, 19], [0, 9, 11]].map((full) =>
      clearing(ROWS, COLUMNS, full, random),
    ),
  ],
  judge,
  picture: ({ args: [grid] }) => formatGrid(grid, (block) => block ?? '.', ' '),
  mistakes: [
    SHARED_ROWS,
    {
      id: 'rows-not-replaced',
      name: { fr: 'lignes supprimées non remplacées', en: 'removed rows not replaced' },
      when: ({ result, args: [grid], full }) =>
        isSequence(result) && result.length === grid.length - full.length,
    },
    {
      id: 'top-row-skipped',
      name: { fr: 'ligne du haut oubliée', en: 'the top row skipped' },
      when: ({ full, error }) => full.includes(0) && !error,
    },
    {
      id: 'full-row-left',
      name: { fr: 'ligne pleine oubliée après une autre', en: 'a full row missed after another' },
      when: ({ result, full }) =>
        full.length > 1 &&
        isSequence(result) &&
        result.some((row) => isSequence(row) && !row.includes(null)),
    },
  ],
};
