// A chance is a line that a player may still complete, given by the cells that it lacks.
import { opponent, type Player } from '@nsi/core';
import { cellsWhere, ray, sizeOf, type Cell } from '@nsi/grid';
import type { State } from '../state';

const WAYS = ['right', 'down', 'down-right', 'down-left'] as const;
const knownLines = new Map<string, Cell[][]>();

/** Every place for a line: 8 on 3 × 3, and 572 in Gomoku. */
function allLines({ board, connect }: State): Cell[][] {
  const size = sizeOf(board);
  const key = `${size.rows} ${size.columns} ${connect}`;
  const lines =
    knownLines.get(key) ??
    cellsWhere(board, () => true)
      .flatMap((cell) => WAYS.map((way) => [cell, ...ray(size, cell, way)].slice(0, connect)))
      .filter((line) => line.length === connect);
  knownLines.set(key, lines);
  return lines;
}

function chancesOf(state: State, player: Player): Cell[][] {
  const holds = (mark: number) => (cell: Cell) => state.board[cell.row][cell.column] === mark;
  const [isFree, isTheirs] = [holds(0), holds(opponent(player))];
  return allLines(state)
    .filter((line) => !line.some(isTheirs))
    .map((line) => line.filter(isFree));
}

/** Each cell that it lacks makes a chance worth six times less. */
const worth = (chance: Cell[]): number => 6 ** -chance.length;

/** The cells that win at once, or else those that stop the opponent from doing so. */
export function urgentCells(state: State): Cell[] {
  const finishing = (player: Player): Cell[] =>
    chancesOf(state, player).flatMap((chance) => (chance.length === 1 ? chance : []));
  const wins = finishing(state.turn);
  return wins.length > 0 ? wins : finishing(opponent(state.turn));
}

/** The `count` cells that do most for the mover's chances and against the opponent's. */
export function bestCells(state: State, free: readonly Cell[], count: number): Cell[] {
  const urgent = urgentCells(state);
  if (urgent.length > 0) return [urgent[0]];
  const values = state.board.map((marks) => marks.map(() => 0));
  for (const chance of [...chancesOf(state, 1), ...chancesOf(state, 2)]) {
    const value = worth(chance);
    for (const { row, column } of chance) values[row][column] += value;
  }
  const valueOf = ({ row, column }: Cell): number => values[row][column];
  return [...free].sort((one, other) => valueOf(other) - valueOf(one)).slice(0, count);
}

/** How much better a player's chances are than the opponent's. */
export function lead(state: State, player: Player): number {
  const total = (side: Player): number =>
    chancesOf(state, side).reduce((sum, chance) => sum + worth(chance), 0);
  return total(player) - total(opponent(player));
}
