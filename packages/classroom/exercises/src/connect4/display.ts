import { formatBoard, fromMoves, type Board } from '@nsi/connect4';
import type { Text } from '@nsi/core';
import { repr, type Case, type Context, type Task, type Trial, type Verdict } from '@nsi/grader';
import { cellsWhere, type Cell } from '@nsi/grid';
import { nameIn } from '../python';
import { COLUMNS, discsOn, gridOf, rowIndex, ROWS, STEPS, type Convention } from './convention';
import { BOTTOM_ROW, LAST_COLUMN, TOP_ROW } from './edges';
import { Layout, linesOf, SAMPLES, withoutColours } from './layout';

interface Shown extends Case {
  readonly board: Board;
  readonly layout: Layout;
}

const GAMES = '1 2 3 4 5 6 7 44 17 444444 4453 7166553 1234567123'.split(' ');
const BOARDS = [...['', ...GAMES].map((moves) => fromMoves(moves).board), ...SAMPLES];

const discs = (board: Board): Cell[] => cellsWhere(board, (disc) => disc !== 0);
const unseen = ({ board, layout }: Shown): Cell[] =>
  discs(board).filter((cell) => !layout.tellsApart(cell));

/** Python that captures the display of an empty grid with one cell set. */
const capture = ({ program, convention }: Context<Convention>): string => `import contextlib, io, os
def affichage(ligne, colonne, valeur):
    grille = [[${repr(convention.cells[0])}] * 7 for _ in range(6)]
    grille[ligne][colonne] = valeur
    with contextlib.redirect_stdout(io.StringIO()) as sortie:
        ${nameIn(program, 'affiche_grille')}(grille)
    return sortie.getvalue()`;

function judge(trial: Trial<Shown>, context: Context<Convention>): Verdict {
  const { board, layout, output } = trial;
  const { convention } = context;
  const [empty, disc] = convention.cells.map(repr);
  const at = ({ row, column }: Cell): string => `${rowIndex(row, convention)}, ${column}`;
  const fail = (message: Text, lines: string, review?: Text): Verdict => ({
    passed: false,
    message,
    expected: formatBoard(board),
    got: linesOf(output).map(withoutColours).join('\n').trimEnd() || {
      fr: 'aucun affichage',
      en: 'no output',
    },
    assertion: `${capture(context)}\n${lines}`,
    ...(review && { review }),
  });

  const page = layout.read(output);
  const misread = cellsWhere(board, () => true).filter(
    (cell) => !layout.shows(page, cell, board[cell.row][cell.column]),
  );
  const hidden = [...unseen(trial), ...misread].at(0);
  if (hidden) {
    const check = `assert len({affichage(${at(hidden)}, valeur) for valeur in ${repr(convention.cells)}}) == 3`;
    const cell = `grille[${at(hidden).replace(', ', '][')}]`;
    const unreadable = {
      fr: `On ne peut pas lire à l’écran si ${cell} est vide, rouge ou jaune.`,
      en: `The display does not show whether ${cell} is empty, red or yellow.`,
    };
    if (output.trim() !== '') return fail(unreadable, check);
    const silent = { fr: 'La fonction n’affiche rien.', en: 'The function prints nothing.' };
    const returned = {
      fr: 'la grille est renvoyée, et non affichée.',
      en: 'the grid is returned, not printed.',
    };
    return fail(silent, check, trial.result === null ? undefined : returned);
  }

  const repeated = discs(board).find((cell) => layout.isRepeated(cell));
  if (repeated) {
    const check = `def lignes_changees(l, c):
    avant, apres = affichage(l, c, ${empty}), affichage(l, c, ${disc})
    return sum(a != b for a, b in zip(avant.splitlines(), apres.splitlines()))
assert len({lignes_changees(l, c) for l in range(6) for c in range(7)}) == 1`;
    return fail(
      {
        fr: 'Des cases sont affichées plusieurs fois.',
        en: 'Some cells are displayed more than once.',
      },
      check,
    );
  }

  const swapped = outOfOrder(trial);
  if (swapped) {
    const [first, second] = swapped;
    const axis = first.row === second.row ? 1 : 0;
    const [a, b] = [`position(${at(first)})`, `position(${at(second)})`];
    return fail(
      {
        fr: 'Les cases ne sont pas à leur place : il faut une ligne de texte par ligne de la grille, celle du bas en dernier.',
        en: 'The cells are out of place: each row of the grid takes a line of text, the bottom one last.',
      },
      `def position(ligne, colonne):
    debut = os.path.commonprefix([affichage(ligne, colonne, ${empty}), affichage(ligne, colonne, ${disc})])
    return debut.count("\\n"), len(debut)
assert ${a}[${axis}] < ${b}[${axis}]${axis === 1 ? ` and ${a}[0] == ${b}[0]` : ''}`,
    );
  }

  const header = headerOf(trial);
  if (header === 'right') return { passed: true };
  const review = {
    fr: 'les numéros de colonne ne sont pas affichés de 1 à 7 au-dessus de la grille.',
    en: 'the column numbers are not shown from 1 to 7 above the grid.',
  };
  if (header === 'unusual') return { passed: true, review };
  return fail(
    {
      fr: 'Les numéros de colonne, de 1 à 7, doivent apparaître au-dessus de la grille.',
      en: 'The column numbers, from 1 to 7, must appear above the grid.',
    },
    `assert "1234567" in ["".join(filter(str.isdigit, l)) for l in affichage(0, 0, ${empty}).splitlines()]`,
    header === 'absent' ? review : undefined,
  );
}

/** Two discs, the first of which should be above the second or to its left, and is not. */
function outOfOrder({ board, layout }: Shown): [Cell, Cell] | undefined {
  const cells = discs(board);
  for (const [index, second] of cells.slice(1).entries()) {
    const first = cells[index];
    const [a, b] = [layout.placeOf(first), layout.placeOf(second)];
    if (!a || !b) continue;
    const isInOrder =
      first.row === second.row ? a.line === b.line && a.rank < b.rank : a.line < b.line;
    if (!isInOrder) return [first, second];
  }
  return undefined;
}

function headerOf({ layout, output }: Trial<Shown>): 'right' | 'unusual' | 'wrong' | 'absent' {
  const places = cellsWhere(SAMPLES[0], () => true).flatMap(
    (cell) => layout.placeOf(cell)?.line ?? [],
  );
  // With cells missing, the cases that hold discs say what is wrong.
  if (layout.cellsShown < ROWS * COLUMNS) return 'right';
  const digits = linesOf(output).map((line) =>
    withoutColours(line).normalize('NFKC').replace(/\D/g, ''),
  );
  const above = digits.slice(0, Math.min(...places));
  if (above.includes('1234567')) return 'right';
  const around = [...above, ...digits.slice(Math.max(...places) + 1)];
  if (around.includes('1234567') || around.includes('0123456')) return 'unusual';
  return above.some((line) => line.length >= 3) ? 'wrong' : 'absent';
}

const onlyAt = (isThere: (cell: Cell) => boolean) => (trial: Trial<Shown>) =>
  !trial.error && unseen(trial).length > 0 && unseen(trial).every(isThere);

export const afficheGrille: Task<Shown, Convention, Layout> = {
  id: 'affiche_grille',
  points: 2,
  parameters: ['grille'],
  steps: STEPS,
  statement: {
    fr: 'Afficher la grille dans la console, sous les numéros de colonne de 1 à 7, avec un symbole pour une case vide et un pour chaque joueur. La grille ne change pas.',
    en: 'Print the grid under the column numbers from 1 to 7, with one symbol for an empty cell and one for each player. The grid does not change.',
  },
  example: `
>>> grille = genere_grille()
>>> grille[5][3], grille[4][3] = 1, 2
>>> affiche_grille(grille)
1 2 3 4 5 6 7
x x x x x x x
x x x x x x x
x x x x x x x
x x x x x x x
x x x J x x x
x x x R x x x`,
  free: { fr: 'les symboles, les couleurs, un cadre.', en: 'the symbols, colours, a frame.' },
  async variants(probe, convention) {
    const calls = SAMPLES.map((board) => ({
      name: 'affiche_grille',
      args: [gridOf(board, convention)],
      steps: STEPS,
    }));
    // A display that fails on the first sample has no layout worth the others.
    const [first] = await probe.callAll(calls.slice(0, 1));
    const outcomes = first.error ? [] : await probe.callAll(calls);
    return [Layout.learn(outcomes.map(({ output }) => output))];
  },
  cases: ({ convention, variant: layout }) =>
    BOARDS.map((board) => ({
      board,
      layout,
      args: [gridOf(board, convention)],
      check: 'resultat is None',
      size: discsOn(board),
    })),
  judge,
  picture: ({ board }) => formatBoard(board),
  mistakes: [
    { ...LAST_COLUMN, when: onlyAt(({ column }) => column === COLUMNS - 1) },
    { ...TOP_ROW, when: onlyAt(({ row }) => row === 0) },
    { ...BOTTOM_ROW, when: onlyAt(({ row }) => row === ROWS - 1) },
  ],
};
