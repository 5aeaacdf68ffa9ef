import type { Case, Task } from '@nsi/grader';
import { createGrid, formatGrid, isInside, overlay, sizeOf } from '@nsi/grid';
import type { Cell, Grid, Size } from '@nsi/grid';
import type { Random } from '@nsi/rng';
import { collides, COLUMNS, KINDS, rotateClockwise, ROWS, shapeCells, SHAPES } from '@nsi/tetris';
import { range } from '../range';

type Matrix = Grid<string | null>;

interface Position extends Case {
  readonly args: readonly [grid: Matrix, piece: Matrix, row: number, column: number];
  /** Where the blocks of the piece are in the grid. */
  readonly cells: readonly Cell[];
}

const turned = (shape: Matrix, turns: number): Matrix =>
  range(turns).reduce((matrix) => rotateClockwise(matrix), shape);

function position(grid: Matrix, piece: Matrix, corner: Cell): Position {
  const cells = shapeCells(piece, corner);
  return { args: [grid, piece, corner.row, corner.column], expected: collides(grid, cells), cells };
}

/** A piece against each edge and one step past it, then among blocks. */
function positionsOf(piece: Matrix, size: Size, random: Random): Position[] {
  const rows = shapeCells(piece).map(({ row }) => row);
  const columns = shapeCells(piece).map(({ column }) => column);
  // Where the corner of the piece's matrix is when its blocks touch each edge.
  const [top, bottom] = [0 - Math.min(...rows), size.rows - 1 - Math.max(...rows)];
  const [left, right] = [0 - Math.min(...columns), size.columns - 1 - Math.max(...columns)];
  const inside = { row: random.randint(top, bottom), column: random.randint(left, right) };
  const empty: Matrix = createGrid(size, () => null);
  const full: Matrix = createGrid(size, () => random.choice(KINDS));
  const cellsAt = (corner: Cell): Cell[] =>
    shapeCells(piece, corner).filter((cell) => isInside(size, cell));

  const atEdges = [0, 1].flatMap((past) => [
    { ...inside, column: left - past },
    { ...inside, column: right + past },
    { ...inside, row: bottom + past },
    { ...inside, row: top - past },
    { row: -4, column: left - past },
    { row: -4, column: right + past },
  ]);
  const peeping = { ...inside, row: top - 1 };
  const snug = [inside, peeping, { row: bottom, column: left }, { row: top, column: right }];
  const onOneBlock = (corner: Cell): Position[] =>
    cellsAt(corner).map((cell) => position(overlay(empty, [cell], 'O'), piece, corner));
  return [
    ...atEdges.map((corner) => position(empty, piece, corner)),
    ...snug.map((corner) => position(overlay(full, cellsAt(corner), null), piece, corner)),
    ...onOneBlock(random.choice(snug.slice(2))),
    ...onOneBlock(peeping).slice(0, 1),
  ];
}

/** Whether a free cell of the piece's matrix is in a wall, the floor or a block. */
function boxCollides({ args: [grid, piece, row, column] }: Position): boolean {
  const box = piece.map((cells) => cells.map(() => 'X'));
  return collides(grid, shapeCells(box, { row, column }));
}

/** The grid within its walls, under as many free rows as the piece needs. */
function draw({ args: [grid], cells }: Position): string {
  const { rows, columns } = sizeOf(grid);
  const above = Math.max(0, -cells[0].row);
  const frame = createGrid({ rows: above + rows + 1, columns: columns + 2 }, (place) => {
    const cell = { row: place.row - above, column: place.column - 1 };
    const isBlocked = collides(grid, [cell]);
    if (cells.some(({ row, column }) => row === cell.row && column === cell.column)) {
      return isBlocked ? 'X' : 'o';
    }
    return isBlocked ? '#' : cell.row < 0 ? ' ' : '.';
  });
  return formatGrid(frame, String, ' ');
}

export const collision: Task<Position> = {
  id: 'collision',
  points: 5,
  stage: 2,
  parameters: ['grille', 'piece', 'ligne', 'colonne'],
  steps: 50_000,
  statement: {
    fr: 'La pièce est une matrice carrée, dont la case [0][0] est posée sur la case (ligne, colonne) de la grille ; ces deux nombres peuvent être négatifs. Renvoyer True si un bloc de la pièce se trouve à gauche de la première colonne, à droite de la dernière, sous la dernière ligne ou sur un bloc de la grille, et False sinon. Au-dessus de la grille, l’espace entre les deux murs est libre. Ne rien modifier.',
    en: 'The piece is a square matrix, whose cell [0][0] lies on the cell (ligne, colonne) of the grid; both numbers may be negative. Return True if a block of the piece is left of the first column, right of the last, below the last row or on a block of the grid, and False otherwise. Above the grid, the space between the two walls is free. Change nothing.',
  },
  example: `
>>> grille = [[None, None], [None, "I"]]
>>> piece = [[None, "T"], [None, "T"]]
>>> collision(grille, piece, 0, -1)
False
>>> collision(grille, piece, 0, 0)
True`,
  cases: ({ random }) => [
    ...range(4).flatMap((turns) => {
      const straight = positionsOf(turned(SHAPES.I, turns), { rows: 4, columns: 6 }, random);
      const bent = turned(SHAPES[random.choice(['L', 'J', 'S', 'Z'] as const)], turns);
      return [...straight, ...positionsOf(bent, { rows: 5, columns: 4 }, random)];
    }),
    ...positionsOf(SHAPES.O, { rows: 4, columns: 4 }, random),
    ...positionsOf(SHAPES.T, { rows: ROWS, columns: COLUMNS }, random),
  ],
  picture: (example) => ({
    fr: `${draw(example)}\no : la pièce ; # : un obstacle ; X : les deux`,
    en: `${draw(example)}\no: the piece; #: an obstacle; X: both`,
  }),
  mistakes: [
    {
      id: 'above-not-free',
      name: {
        fr: 'ligne négative refusée, ou lue en bas de la grille',
        en: 'a negative row refused, or read at the bottom of the grid',
      },
      when: ({ cells, result }) => result === true && cells[0].row < 0,
    },
    {
      id: 'negative-index',
      name: { fr: 'indice négatif qui repart de la fin', en: 'a negative index wrapping round' },
      when: ({ cells, result }) =>
        result === false
          ? cells.some(({ column }) => column < 0)
          : result === true && cells[0].row < 0,
    },
    {
      id: 'free-cells-counted',
      name: { fr: 'cases vides de la pièce comptées', en: 'free cells of the piece counted' },
      when: (trial) => !trial.expected && trial.result === true && boxCollides(trial),
    },
    {
      id: 'fixed-size',
      name: { fr: 'taille fixée à 20 × 10', en: 'a size fixed at 20 × 10' },
      when: ({ args: [grid] }) => grid.length !== ROWS,
    },
  ],
};
