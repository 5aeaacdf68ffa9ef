import { equal, isSequence, type Case, type Task, type Value } from '@nsi/grader';
import { createGrid, transpose, type Grid } from '@nsi/grid';
import { rotateClockwise, SHAPES } from '@nsi/tetris';
import { SHARED_ROWS } from '../matrix';

interface Turn extends Case {
  readonly args: readonly [Grid<Value>];
  readonly expected: Grid<Value>;
}

const numbered = (size: number): Grid<number> =>
  createGrid({ rows: size, columns: size }, ({ row, column }) => row * size + column + 1);

export const rotation: Task<Turn> = {
  id: 'rotation',
  points: 4,
  parameters: ['matrice_carrée'],
  steps: 50_000,
  statement: {
    fr: 'Renvoyer une nouvelle matrice : la matrice carrée reçue, tournée d’un quart de tour dans le sens des aiguilles d’une montre. Sa taille et son contenu sont quelconques, et elle ne doit pas être modifiée.',
    en: 'Return a new matrix: the given square matrix, turned a quarter turn clockwise. It may have any size and contents, and must not be changed.',
  },
  example: `
>>> rotation([[1, 2], [3, 4]])
[[3, 1], [4, 2]]
>>> montre(rotation(PIECE_T))
. T .
. T T
. T .`,
  cases: ({ random }) =>
    [
      ...[1, 2, 3, 4, 5, 6].map(numbered),
      ...[3, 4].map((rows) => createGrid({ rows, columns: rows }, () => random.randint(0, 9))),
      ...Object.values(SHAPES),
    ].map((matrix) => ({ args: [matrix], expected: rotateClockwise<Value>(matrix) })),
  mistakes: [
    {
      id: 'anticlockwise',
      name: { fr: 'rotation dans le mauvais sens', en: 'a turn the wrong way' },
      when: ({ result, args: [matrix] }) => equal(result, transpose(matrix).reverse()),
    },
    {
      id: 'transposed',
      name: { fr: 'matrice transposée, et non tournée', en: 'a matrix transposed, not turned' },
      when: ({ result, args: [matrix] }) => equal(result, transpose(matrix)),
    },
    {
      id: 'argument-destroyed',
      name: { fr: 'argument modifié', en: 'argument changed' },
      when: ({ args, argsAfter }) => !equal(args, argsAfter),
    },
    {
      ...SHARED_ROWS,
      when: ({ result }) =>
        isSequence(result) && result.length > 1 && result.every((row) => equal(row, result[0])),
    },
    {
      id: 'fixed-size',
      name: { fr: 'taille fixée à 3 × 3', en: 'a size fixed at 3 × 3' },
      when: ({ expected }) => expected.length !== 3,
    },
  ],
};
