// Obstruction: mark a free cell, which blocks the eight around it. Whoever cannot play has lost.
// The exports of this file are an engine: nsi play ./obstruction.js
import { badAction, gameOver, localise, opponent, option, readOptions } from '@nsi/core';
import { at, box, svg, text } from '@nsi/core/picture';
import {
  cellsWhere,
  createGrid,
  formatCell,
  formatGrid,
  isSameCell,
  neighbours,
  parseCell,
  sizeOf,
  withValue,
} from '@nsi/grid';

// A cell holds one of these, or the number of the player who marked it.
const FREE = 0;
const BLOCKED = 3;
const SIGNS = ['.', 'X', 'O', '#'];

export const id = 'obstruction';
export const title = 'Obstruction';
export const playerNames = { 1: { fr: 'Croix', en: 'Cross' }, 2: { fr: 'Rond', en: 'Nought' } };

export const options = {
  size: option.integer(
    { fr: 'Côté de la grille', en: 'Side of the grid' },
    { min: 3, max: 9, default: 6 },
  ),
};

export function init(given = {}) {
  const { size } = readOptions(options, given);
  return { board: createGrid({ rows: size, columns: size }, () => FREE), turn: 1 };
}

export function step(state, action) {
  if (outcome(state)) throw gameOver();
  const cell = legalActions(state).find((free) => isSameCell(free, action ?? {}));
  if (!cell) throw badAction({ fr: 'une case libre', en: 'a free cell' }, action);

  const player = state.turn;
  let board = withValue(state.board, cell, player);
  for (const around of neighbours(sizeOf(board), cell, { diagonals: true })) {
    board = withValue(board, around, BLOCKED);
  }
  const next = { board, turn: opponent(player) };
  const events = [{ type: 'cell-marked', player, cell }];
  if (outcome(next)) events.push({ type: 'game-won', player });
  return { state: next, events };
}

export const legalActions = ({ board }) => cellsWhere(board, (content) => content === FREE);

export function outcome({ board, turn }) {
  if (board.some((row) => row.includes(FREE))) return null;
  return { result: 'win', winner: opponent(turn), reason: 'no-room' };
}

export const toPlay = (state) => (outcome(state) ? [] : [state.turn]);

// Nothing is hidden, so the command can offer its searching bots.
export const view = (state) => state;

export function toText({ board }) {
  const letters = board.map((_, column) => formatCell({ row: 0, column })[0]);
  const rows = board.map((cells, row) => [row + 1, ...cells.map((content) => SIGNS[content])]);
  return formatGrid([[' ', ...letters], ...rows], String, ' ');
}

export function narrate({ type, player, cell }, locale) {
  const name = localise(playerNames[player], locale);
  if (type === 'game-won') return localise({ fr: `${name} gagne !`, en: `${name} wins!` }, locale);
  const place = formatCell(cell);
  return localise({ fr: `${name} joue en ${place}.`, en: `${name} plays ${place}.` }, locale);
}

export function parseAction(typed) {
  try {
    return parseCell(typed);
  } catch {
    throw badAction({ fr: 'une case, comme B2', en: 'a cell, such as B2' }, typed);
  }
}

// In a page, a click on a shape plays its `move`.
export function picture({ board }, { legal = [] } = {}) {
  const colours = ['#ffffff', '#e5383b', '#2653c9', '#aab4d0'];
  const tiles = cellsWhere(board, () => true).map((cell) => {
    const content = board[cell.row][cell.column];
    return at(
      40 + 60 * cell.column,
      40 + 60 * cell.row,
      { label: formatCell(cell), move: legal.find((free) => isSameCell(free, cell)) },
      box(colours[content], [-27, -27, 54, 54], 8),
      content in playerNames && text(0, 0, 34, SIGNS[content], { fill: '#ffffff' }),
    );
  });
  const side = 20 + 60 * board.length;
  return svg({ width: side, height: side, background: '#d6e2fd' }, tiles);
}
