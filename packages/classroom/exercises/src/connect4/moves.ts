import { landingRow, type Board } from '@nsi/connect4';
import type { Player } from '@nsi/core';
import { equal, isSequence, isTuple, repr, tuple } from '@nsi/grader';
import type { Case, Mistake, Probe, Task, Trial, Verdict } from '@nsi/grader';
import { withValue } from '@nsi/grid';
import { SHARED_ROWS } from '../matrix';
import { nameIn } from '../python';
import { range } from '../range';
import { remember } from '../remember';
import {
  BASES,
  COLUMNS,
  discsOn,
  exampleGrid,
  gridOf,
  isGrid,
  pictureOf,
  rowIndex,
  ROWS,
  STEPS,
} from './convention';
import type { Base, Convention } from './convention';
import { BOTTOM_ROW, LAST_COLUMN, TOP_ROW } from './edges';
import { rowsAfterDrop } from './learn';
import { boardAfter, withColumnAt } from './patterns';

interface Move extends Case {
  readonly board: Board;
  readonly column: number;
  readonly base: Base;
  /** Where the disc lands, counted from the top and in the copy's own way. -1 if it cannot. */
  readonly row: number;
  readonly index: number;
}

/** Every column at every height, alone on the board and among others. */
const drawn = remember('moves', (random) =>
  [false, true].flatMap((isCrowded) =>
    range(ROWS + 1).flatMap((height) =>
      range(COLUMNS).map((column) => ({
        column,
        board: withColumnAt(column, height, isCrowded, random),
      })),
    ),
  ),
);

function moves(seed: number | string, convention: Convention, base: Base): Omit<Move, 'args'>[] {
  return drawn(seed).map(({ board, column }) => {
    const row = landingRow(board, column);
    // Of two cases as small, feedback shows one whose column exists under either base.
    const size = discsOn(board) + (column + base === 0 || column + base === COLUMNS ? 0.5 : 0);
    return { board, column, base, row, index: rowIndex(row, convention), size };
  });
}

const picture = ({ board, column, base }: Move): ReturnType<typeof pictureOf> =>
  pictureOf(board, base, {
    fr: `On joue dans la colonne ${column + base}.`,
    en: `The move is in column ${column + base}.`,
  });

const ROW_ZERO: Mistake<Move> = {
  id: 'row-zero-false',
  name: { fr: 'ligne 0 prise pour un refus', en: 'row 0 taken as false' },
  when: ({ index, error }) => index === 0 && !error,
};
const FULL_COLUMN: Mistake<Move> = {
  id: 'full-column-accepted',
  name: { fr: 'colonne pleine acceptée', en: 'a full column accepted' },
  when: ({ row, error }) => row === -1 && !error,
};
const EDGES: Mistake<Move>[] = [
  { ...TOP_ROW, when: ({ row }) => row === 0 },
  { ...BOTTOM_ROW, when: ({ row }) => row === ROWS - 1 },
  { ...LAST_COLUMN, when: ({ column }) => column === COLUMNS - 1 },
];

export const genereGrille: Task<Case, Convention> = {
  id: 'genere_grille',
  points: 1.5,
  parameters: [],
  steps: STEPS,
  statement: {
    fr: 'Renvoyer une nouvelle grille vide : une liste de 6 lignes de 7 cases.',
    en: 'Return a new empty grid: a list of 6 rows of 7 cells.',
  },
  example: `
>>> grille = genere_grille()
>>> len(grille)
6
>>> grille[5][3] = 1
>>> grille[4], grille[5]
([0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 1, 0, 0, 0])`,
  cases: ({ convention }) => [
    {
      args: [],
      expected: gridOf(boardAfter([]), convention),
      check: `resultat == [[${repr(convention.cells[0])}] * 7] * 6`,
      inspect: `resultat[0][0] = "pion"
[sum(ligne[0] == "pion" for ligne in grille) for grille in (resultat, fonction())]`,
    },
  ],
  judge({ result, expected = null, inspected }, { convention, program }) {
    if (!equal(result, expected) || !isGrid(result) || result.some(isTuple)) {
      const fr =
        'La grille doit être une liste de 6 lignes, chacune étant une liste de 7 cases vides.';
      return {
        passed: false,
        message: { fr, en: 'The grid must be a list of 6 rows, each a list of 7 empty cells.' },
      };
    }
    if (equal(inspected, [1, 0])) return true;
    const call = `${nameIn(program, 'genere_grille')}()`;
    const isShared = !equal(inspected, [1, 1]);
    const [disc, empty] = [repr(convention.cells[1]), repr(convention.cells[0])];
    const cell = isShared ? 'grille[1][0]' : `${call}[0][0]`;
    return {
      passed: false,
      message: isShared
        ? {
            fr: 'Les lignes sont une seule et même liste : un pion posé dans l’une apparaît dans les autres.',
            en: 'The rows are one and the same list: a disc put in one shows in the others.',
          }
        : {
            fr: 'Chaque appel renvoie la même grille, avec les pions déjà posés.',
            en: 'Each call returns the same grid, with the discs already played.',
          },
      expected: {
        fr: `après grille[0][0] = ${disc}, ${cell} vaut ${empty}`,
        en: `after grille[0][0] = ${disc}, ${cell} is ${empty}`,
      },
      got: { fr: `${cell} vaut ${disc}`, en: `${cell} is ${disc}` },
      assertion: `grille = ${call}\ngrille[0][0] = ${disc}\nassert ${cell} == ${empty}`,
    };
  },
  mistakes: [
    {
      ...SHARED_ROWS,
      when: ({ inspected }) => isSequence(inspected) && inspected[0] !== 1,
    },
    {
      id: 'state-kept',
      name: { fr: 'état conservé d’un appel précédent', en: 'state kept from an earlier call' },
      when: ({ inspected }) => equal(inspected, [1, 1]),
    },
  ],
};

export const estJouable: Task<Move, Convention, Base> = {
  id: 'est_jouable',
  points: 2.5,
  stage: 2,
  parameters: ['grille', 'colonne'],
  steps: STEPS,
  statement: {
    fr: 'Renvoyer l’indice de la ligne où tomberait un pion joué dans cette colonne, ou -1 si elle est pleine.',
    en: 'Return the index of the row where a disc played in this column would land, or -1 if it is full.',
  },
  example: `
${exampleGrid('2000000', '1000000', '2000000', '1000000', '2002000', '1001000')}
>>> est_jouable(grille, 6)
5
>>> est_jouable(grille, 3)
3
>>> est_jouable(grille, 0)
-1`,
  variants: () => BASES,
  cases: ({ seed, convention, variant }) =>
    moves(seed, convention, variant).map((move) => ({
      ...move,
      args: [gridOf(move.board, convention), move.column + variant],
      expected: move.index,
      check: `repr(resultat) == '${move.index}'`,
    })),
  judge: ({ result, index }) => ({
    passed: result === index,
    // False == 0 in Python, so only a boolean needs the stricter check.
    ...(typeof result !== 'boolean' && { check: `resultat == ${index}` }),
  }),
  picture,
  mistakes: [EDGES[0], ROW_ZERO, FULL_COLUMN, ...EDGES],
};

/** Where the disc goes tells the base, whatever else is wrong. */
async function basesOfPlacement(
  probe: Probe,
  { cells, players }: Convention,
): Promise<readonly Base[]> {
  const rows = await rowsAfterDrop(probe, cells[0], players[0]);
  const seen = BASES.filter((base) => rows.some((row) => row[3 - base] === cells[1]));
  return seen.length > 0 ? seen : BASES;
}

function judgePlacement(trial: Trial<Move>): Verdict {
  const { result, index, args, argsAfter, error } = trial;
  const [before, after] = [args[0], isSequence(trial.expected) ? trial.expected[0] : null];
  const parts = isSequence(result) && !isGrid(result) ? result : [result];
  const returned = parts.find(isGrid);
  if (index === -1) {
    const isChanged = !equal(argsAfter[0], before);
    const raised = {
      fr: 'sur une colonne pleine, la fonction lève une exception.',
      en: 'on a full column, the function raises an exception.',
    };
    if (!isChanged && equal(returned ?? before, before))
      return { passed: true, ...(error && { review: raised }) };
    return {
      passed: false,
      message: {
        fr: 'La colonne est pleine : la grille ne doit pas changer.',
        en: 'The column is full: the grid must not change.',
      },
      expected: repr(before),
      got: repr(isChanged ? argsAfter[0] : (returned ?? null)),
      check: isChanged
        ? `grille == ${repr(before)}`
        : `not isinstance(resultat, (tuple, list)) or resultat[0] in (None, ${repr(before)})`,
    };
  }
  const isSound = equal(argsAfter[0], before) || equal(argsAfter[0], after);
  if (isSound && equal(parts.slice(0, 2), [after, index]) && parts[1] === index)
    return { passed: true };
  if (!isSound && equal(returned ?? null, after)) {
    return {
      passed: false,
      expected: `grille = ${repr(after)}`,
      got: `grille = ${repr(argsAfter[0])}`,
      check: `grille in (${repr(before)}, ${repr(after)})`,
    };
  }
  // If no disc is placed, the base is unknown, and the case's own check suits both.
  const isIdle = equal(returned ?? argsAfter[0], before);
  const check = `resultat is not None and list(resultat)[:2] == ${repr([after, index])}`;
  if (!equal(returned ?? argsAfter[0], after)) {
    const fr = 'Le pion n’est pas posé dans la case libre la plus basse de la colonne.';
    return {
      passed: false,
      message: { fr, en: 'The disc is not put in the lowest free cell of the column.' },
      ...(!isIdle && { check }),
    };
  }
  const isMisshapen = result !== null && (parts.length === 1 || parts[0] === index);
  const review = {
    fr: 'le pion est bien posé, mais le résultat n’est pas le couple (grille, ligne).',
    en: 'the disc is rightly placed, but the result is not the pair (grid, row).',
  };
  const message = {
    fr: 'Le pion est bien posé, mais il faut renvoyer la grille, puis l’indice de sa ligne.',
    en: 'The disc is rightly placed, but the function must return the grid, then the index of its row.',
  };
  return { passed: false, message, check, ...(isMisshapen && { review }) };
}

export const placePion: Task<Move, Convention, Base> = {
  id: 'place_pion',
  points: 3,
  stage: 2,
  parameters: ['grille', 'joueur', 'colonne'],
  mutates: true,
  steps: STEPS,
  statement: {
    fr: 'Faire tomber un pion du joueur dans la colonne, puis renvoyer la grille et l’indice de la ligne atteinte. Si la colonne est pleine, la grille ne change pas.',
    en: 'Drop the player’s disc in the column, then return the grid and the index of the row that it reached. If the column is full, the grid does not change.',
  },
  example: `
>>> grille, ligne = place_pion(genere_grille(), 1, 3)
>>> ligne, grille[5]
(5, [0, 0, 0, 1, 0, 0, 0])
>>> grille, ligne = place_pion(grille, 2, 3)
>>> ligne, grille[4]
(4, [0, 0, 0, 2, 0, 0, 0])`,
  free: {
    fr: 'modifier la grille reçue ou en renvoyer une copie ; le résultat si la colonne est pleine.',
    en: 'changing the grid or returning a copy; the result if the column is full.',
  },
  variants: basesOfPlacement,
  cases: ({ seed, convention, variant }) =>
    moves(seed, convention, variant).map((move) => {
      const { board, row, column, index } = move;
      const player: Player = discsOn(board) % 2 === 0 ? 1 : 2;
      const after = gridOf(
        row === -1 ? board : withValue(board, { row, column }, player),
        convention,
      );
      const before = gridOf(board, convention);
      return {
        ...move,
        args: [before, convention.players[player - 1], column + variant],
        expected: tuple(after, index),
        ...(row === -1
          ? {
              raises: ['ValueError', 'AssertionError', 'Exception'],
              check: `grille == ${repr(after)}`,
            }
          : {
              check: `resultat is not None and resultat[1] == ${index} and resultat[0] != ${repr(before)}`,
            }),
      };
    }),
  judge: judgePlacement,
  picture,
  mistakes: [ROW_ZERO, FULL_COLUMN, ...EDGES],
};
