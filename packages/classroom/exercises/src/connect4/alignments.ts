import type { Text } from '@nsi/core';
import { repr } from '@nsi/grader';
import type { Case, Context, Mistake, Task, Trial, Verdict } from '@nsi/grader';
import { isSameCell, runThrough, type Cell, type Direction } from '@nsi/grid';
import { WRAPS } from '../connect4-console/games/shapes';
import { nameIn } from '../python';
import { remember } from '../remember';
import {
  BASES,
  COLUMNS,
  discsOn,
  exampleGrid,
  gridOf,
  pictureOf,
  rowIndex,
  ROWS,
  STEPS,
} from './convention';
import type { Base, Convention } from './convention';
import { BOTTOM_ROW, LAST_COLUMN, TOP_ROW } from './edges';
import { boardAfter, cellOf, inDirection, positions, type Position } from './patterns';
import { saysWin } from './signal';

type Line = Case & Position & { readonly direction: Direction; readonly base: Base };

export interface Variant {
  readonly base: Base;
  /** The function is given the disc, where `place_pion` is given the player. */
  readonly byDisc: boolean;
}

const WHERE: Record<Direction, Text> = {
  horizontal: { fr: 'sur sa ligne', en: 'in its row' },
  vertical: { fr: 'dans sa colonne', en: 'in its column' },
  descending: {
    fr: 'sur sa diagonale descendante (\\ à l’écran)',
    en: 'on its descending diagonal (\\ on screen)',
  },
  ascending: {
    fr: 'sur sa diagonale ascendante (/ à l’écran)',
    en: 'on its ascending diagonal (/ on screen)',
  },
};

const EMPTY = boardAfter([]);

const isOwn = ({ board, player }: Line, { row, column }: Cell): boolean =>
  board[row][column] === player;

/** From one edge to the other, through the last disc. */
const wholeLine = ({ last, direction }: Line): Cell[] => runThrough(EMPTY, last, direction);

const missedAt = (
  id: string,
  name: Text,
  isSkipped: (cell: Cell, line: Line) => boolean,
): Mistake<Line> => ({
  id,
  name,
  when: (trial) =>
    trial.wins &&
    !trial.error &&
    runThrough(trial.board, trial.last, trial.direction).some((cell) => isSkipped(cell, trial)),
});

const imagined = (id: string, name: Text, isSeen: (line: Line) => boolean): Mistake<Line> => ({
  id,
  name,
  when: (trial) => !trial.wins && !trial.error && isSeen(trial),
});

const MISTAKES: Mistake<Line>[] = [
  missedAt(LAST_COLUMN.id, LAST_COLUMN.name, ({ column }) => column === COLUMNS - 1),
  missedAt(TOP_ROW.id, TOP_ROW.name, ({ row }) => row === 0),
  missedAt(BOTTOM_ROW.id, BOTTOM_ROW.name, ({ row }) => row === ROWS - 1),
  missedAt(
    'first-column-skipped',
    { fr: 'première colonne oubliée', en: 'first column skipped' },
    ({ column }) => column === 0,
  ),
  ...[-1, 0].map((end) =>
    missedAt(
      'diagonal-end-skipped',
      { fr: 'case au bout de la diagonale oubliée', en: 'end cell of the diagonal skipped' },
      (cell, line) =>
        line.direction.endsWith('scending') && isSameCell(cell, wholeLine(line).at(end) ?? cell),
    ),
  ),
  imagined(
    'negative-index',
    { fr: 'indice négatif qui repart de l’autre bord', en: 'a negative index wraps round' },
    (line) =>
      inDirection(line.direction, WRAPS).some((run) =>
        run.every((cell) => isOwn(line, cellOf(cell))),
      ),
  ),
  imagined(
    'count-not-reset',
    { fr: 'compteur non remis à zéro', en: 'count not reset' },
    (line) => wholeLine(line).filter((cell) => isOwn(line, cell)).length >= 4,
  ),
  {
    id: 'outside-grid',
    name: { fr: 'indice qui sort de la grille', en: 'an index leaves the grid' },
    when: ({ error }) => error?.type === 'IndexError',
  },
];

/** A check of a win that holds whether the columns start at 0 or at 1. */
function underEitherBase({ args, last, base, check = '' }: Trial<Line>, name: string): string {
  const others = args.slice(1).with(-2, last.column + 1 - base);
  return `${check} or ${check.replace('resultat', () => `${name}(grille, ${others.map(repr).join(', ')})`)}`;
}

function judge(
  trial: Trial<Line>,
  { convention, earlier }: Context<Convention> & { earlier: readonly Trial<Line>[] },
  name: string,
): Verdict {
  const { players, cells } = convention;
  const { result, wins, player, direction } = trial;
  const own = [players[player - 1], cells[player]];
  const said = saysWin(result, own);
  const isInWords = typeof result === 'string' && result !== '' && !own.includes(result);
  const review = {
    fr: 'la réponse est un texte, et non un booléen ou le joueur.',
    en: 'the answer is a text, not a boolean or the player.',
  };
  if (said === wins) return { passed: true, ...(isInWords && { review }) };
  const { fr, en } = WHERE[direction];
  // A function that never sees a win shows nothing of its base.
  const isBlind = wins && earlier.every((other) => !other.wins || other.result === result);
  return {
    passed: false,
    ...(isBlind && direction !== 'horizontal' && { check: underEitherBase(trial, name) }),
    ...(isInWords && said === null && { review }),
    message: wins
      ? {
          fr: `Le dernier pion complète un alignement de quatre ${fr}, mais la fonction ne le signale pas.`,
          en: `The last disc completes a line of four ${en}, but the function does not say so.`,
        }
      : {
          fr: `Le dernier pion ne complète aucun alignement de quatre ${fr}, mais la fonction ${said ? 'en signale un' : 'ne répond pas « non »'}.`,
          en: `The last disc completes no line of four ${en}, but the function ${said ? 'reports one' : 'does not answer no'}.`,
        },
  };
}

const EXAMPLES: Record<Direction, string> = {
  horizontal: `
>>> grille = genere_grille()
>>> grille[4] = [0, 0, 0, 2, 2, 2, 0]
>>> grille[5] = [0, 0, 0, 1, 1, 1, 1]
>>> alignement_ligne(grille, 5, 1)
True
>>> alignement_ligne(grille, 4, 2)
False`,
  vertical: `
${exampleGrid('0100000', '0120000', '0120000', '0120000')}
>>> alignement_colonne(grille, 1, 1)
True
>>> alignement_colonne(grille, 2, 2)
False`,
  descending: `
${exampleGrid('0010000', '0021000', '0012100', '2022210')}
>>> alignement_descendant(grille, 2, 2, 1)
True
>>> alignement_descendant(grille, 5, 0, 2)
False`,
  ascending: `
${exampleGrid('0000100', '0001200', '0012100', '0122202')}
>>> alignement_ascendant(grille, 2, 4, 1)
True
>>> alignement_ascendant(grille, 5, 6, 2)
False`,
};

function alignment(
  id: string,
  direction: Direction,
  points: number,
): Task<Line, Convention, Variant> {
  const [takesRow, takesColumn] = [direction !== 'vertical', direction !== 'horizontal'];
  const parameters = [
    'grille',
    ...(takesRow ? ['ligne'] : []),
    ...(takesColumn ? ['colonne'] : []),
    'joueur',
  ];
  const drawn = remember(id, (random) => positions(direction, random));
  return {
    id,
    points,
    stage: 3,
    parameters,
    steps: STEPS,
    statement: {
      fr: `Le joueur vient de poser un pion. Renvoyer True si ce pion complète quatre pions consécutifs de sa couleur ${WHERE[direction].fr}, et False sinon.`,
      en: `The player has just dropped a disc. Return True if it completes four consecutive discs of its colour ${WHERE[direction].en}, and False otherwise.`,
    },
    example: EXAMPLES[direction],
    variants: (_, { players, cells }) =>
      (players[0] === cells[1] && players[1] === cells[2] ? [true] : [false, true]).flatMap(
        (byDisc) => (takesColumn ? BASES : BASES.slice(0, 1)).map((base) => ({ base, byDisc })),
      ),
    cases: ({ seed, convention, variant }) =>
      drawn(seed).map((position) => {
        const { board, last, player, wins } = position;
        const who = variant.byDisc ? convention.cells[player] : convention.players[player - 1];
        const row = takesRow ? [rowIndex(last.row, convention)] : [];
        const column = takesColumn ? [last.column + variant.base] : [];
        const no = who === -1 ? '(False, None)' : '(False, None, -1)';
        return {
          ...position,
          direction,
          base: variant.base,
          args: [gridOf(board, convention), ...row, ...column, who],
          expected: wins,
          check: `resultat in ${wins ? `(True, ${repr(who)})` : no}`,
          size: discsOn(board),
        };
      }),
    judge: (trial, context) => judge(trial, context, nameIn(context.program, id)),
    picture: ({ board, last, player, base }) =>
      pictureOf(board, base, {
        fr: `Dernier pion posé : ${'RJ'[player - 1]}, en haut de la colonne ${last.column + base}.`,
        en: `Last disc dropped: ${'RJ'[player - 1]}, at the top of column ${last.column + base}.`,
      }),
    mistakes: MISTAKES,
  };
}

export const alignments = [
  alignment('alignement_ligne', 'horizontal', 2.5),
  alignment('alignement_colonne', 'vertical', 2.5),
  alignment('alignement_descendant', 'descending', 3),
  alignment('alignement_ascendant', 'ascending', 3),
];
