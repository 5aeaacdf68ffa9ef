import { GameError, opponent, type Player, type Text } from '@nsi/core';
import { cellsWhere, valueAt, withValue, type Cell } from '@nsi/grid';
import { winningCells, type Board } from './board';
import type { State } from './state';

export function impossibleBoard({ fr, en }: Text): GameError {
  const text = { fr: `Grille impossible : ${fr}.`, en: `Impossible board: ${en}.` };
  return new GameError('bad-options', text, { option: 'board' });
}

/** The state that a given board stands for, if a game can stand there. */
export function fromBoard(board: Board, connect: number, first: Player): State {
  refuseFloatingDiscs(board);
  const turn = whoseTurn(board, first);
  return { board, connect, turn, lastMove: null, winner: whoWon(board, connect, opponent(turn)) };
}

function refuseFloatingDiscs(board: Board): void {
  for (const { row, column } of cellsWhere(board, (disc) => disc !== 0)) {
    if (valueAt(board, { row: row + 1, column }) !== 0) continue;
    throw impossibleBoard({
      fr: `le pion de la ligne ${row + 1}, colonne ${column + 1}, flotte`,
      en: `the disc in row ${row + 1}, column ${column + 1}, floats`,
    });
  }
}

function whoseTurn(board: Board, first: Player): Player {
  const count = (player: Player): number => cellsWhere(board, (disc) => disc === player).length;
  const lead = count(first) - count(opponent(first));
  if (lead === 0) return first;
  if (lead === 1) return opponent(first);
  throw impossibleBoard({
    fr: `${count(1)} pion(s) rouge(s) et ${count(2)} jaune(s), alors que le joueur ${first} commence`,
    en: `${count(1)} red and ${count(2)} yellow disc(s), when player ${first} starts`,
  });
}

/** Any lines must all have been made by one disc of the last player, which nothing covers. */
function whoWon(board: Board, connect: number, lastPlayer: Player): Player | null {
  const cells = winningCells(board, connect);
  if (cells.length === 0) return null;
  const couldBeLast = (cell: Cell): boolean =>
    valueAt(board, cell) === lastPlayer &&
    !valueAt(board, { ...cell, row: cell.row - 1 }) &&
    winningCells(withValue(board, cell, 0), connect).length === 0;
  if (cells.some(couldBeLast)) return lastPlayer;
  throw impossibleBoard({
    fr: 'la partie a continué après un alignement',
    en: 'play went on after a line was made',
  });
}
