// Noughts and crosses. The exports of this file are an engine: nsi play ./morpion.js
import { badAction, gameOver, localise, opponent, option, readOptions } from '@nsi/core';
import { at, box, colour, line as stroke, svg } from '@nsi/core/picture';
import {
  cellsWhere,
  createGrid,
  formatCell,
  formatGrid,
  isSameCell,
  longestRun,
  parseCell,
  withValue,
} from '@nsi/grid';

const MARKS = ['.', 'X', 'O'];

export const id = 'morpion';
export const title = { fr: 'Morpion', en: 'Noughts and crosses' };
export const playerNames = { 1: { fr: 'Croix', en: 'Cross' }, 2: { fr: 'Rond', en: 'Nought' } };

export const options = {
  size: option.integer(
    { fr: 'Côté de la grille', en: 'Side of the grid' },
    { min: 3, max: 9, default: 3 },
  ),
  line: option.integer(
    { fr: 'Marques à aligner', en: 'Marks in a line' },
    { min: 3, max: 9, default: 3 },
  ),
};

export function init(given = {}) {
  const { size, line } = readOptions(options, given);
  return { board: createGrid({ rows: size, columns: size }, () => 0), line, turn: 1, winner: null };
}

export function step(state, action) {
  if (outcome(state)) throw gameOver();
  const cell = legalActions(state).find((free) => isSameCell(free, action ?? {}));
  if (!cell) throw badAction({ fr: 'une case libre', en: 'a free cell' }, action);

  const player = state.turn;
  const board = withValue(state.board, cell, player);
  const winner = longestRun(board, cell) >= state.line ? player : null;
  const next = { ...state, board, turn: opponent(player), winner };
  const events = [{ type: 'cell-marked', player, cell }];
  if (outcome(next)) events.push(winner ? { type: 'game-won', player } : { type: 'game-drawn' });
  return { state: next, events };
}

export function legalActions({ board, winner }) {
  return winner ? [] : cellsWhere(board, (mark) => mark === 0);
}

export function outcome({ board, winner }) {
  if (winner) return { result: 'win', winner, reason: 'line' };
  if (board.some((row) => row.includes(0))) return null;
  return { result: 'draw', winner: null, reason: 'board-full' };
}

export const toPlay = (state) => (outcome(state) ? [] : [state.turn]);

// Nothing is hidden, so the command can offer its searching bots.
export const view = (state) => state;

export function toText({ board }) {
  const letters = board.map((_, column) => formatCell({ row: 0, column })[0]);
  const rows = board.map((marks, row) => [row + 1, ...marks.map((mark) => MARKS[mark])]);
  return formatGrid([[' ', ...letters], ...rows], String, ' ');
}

export function narrate({ type, player, cell }, locale) {
  if (type === 'game-drawn') return localise({ fr: 'Match nul.', en: 'A draw.' }, locale);
  const name = localise(playerNames[player], locale);
  if (type === 'game-won') return localise({ fr: `${name} gagne !`, en: `${name} wins!` }, locale);
  const place = formatCell(cell);
  return localise({ fr: `${name} joue en ${place}.`, en: `${name} plays ${place}.` }, locale);
}

export function parseAction(text) {
  try {
    return parseCell(text);
  } catch {
    throw badAction({ fr: 'une case, comme B2', en: 'a cell, such as B2' }, text);
  }
}

const SIDE = 100;
const SIGNS = [
  null,
  stroke(colour('player1', '#e5383b'), 10, 'M28 28l44 44m0-44L28 72'),
  stroke(colour('player2', '#2653c9'), 10, 'M50 25a25 25 0 0 0 0 50 25 25 0 0 0 0-50'),
];

// Without this, a page would show the text, and a button for each move.
export function picture({ board }, { legal = [] } = {}) {
  const cells = cellsWhere(board, () => true).map((cell) => {
    const mark = board[cell.row][cell.column];
    const move = legal.find((free) => isSameCell(free, cell));
    const label = `${formatCell(cell)} ${mark ? MARKS[mark] : ''}`;
    const square = box('#fff', [4, 4, SIDE - 8, SIDE - 8], 12);
    return at(cell.column * SIDE, cell.row * SIDE, { label, move }, square, SIGNS[mark]);
  });
  const side = board.length * SIDE;
  return svg({ width: side, height: side, background: '#d6e2fd' }, cells);
}
