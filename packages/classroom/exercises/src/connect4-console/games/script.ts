// Finds the moves of a game that ends in a chosen position.
import type { Random } from '@nsi/rng';
import { COLUMNS, ROWS } from '../../connect4/convention';
import { range } from '../../range';
import { CELLS, columnOf, FOURS, ILLUSIONS, rowOf, type Shape } from './shapes';

export interface Plan {
  /** Who plays the last move, which fills the cell `last`. */
  readonly player: number;
  readonly last: number;
  readonly own: readonly number[];
  readonly rival?: readonly number[];
  readonly empty?: readonly number[];
  readonly fillsBoard?: boolean;
}

const ATTEMPTS = 30;
const ATTEMPTS_ON_A_FULL_BOARD = 3000;

const byCell = (shapes: readonly Shape[]): (readonly number[])[][] =>
  CELLS.map((cell) => shapes.filter(({ cells }) => cells.includes(cell)).map(({ cells }) => cells));

/**
 * What the other discs must not form, from the most to the least that is asked. A game that holds
 * no illusion by chance is not cut short by a fault that belongs to another task.
 */
function toAvoid(task: string): (readonly number[])[][][] {
  const others = ILLUSIONS.filter((shape) => shape.task !== task);
  const without = (...kinds: string[]): Shape[] =>
    others.filter(({ kind }) => !kinds.includes(kind));
  const levels = [ILLUSIONS, others, without('gap'), without('gap', 'three'), []];
  return levels.map((shapes) => byCell([...FOURS, ...shapes]));
}

const NO_FOUR = byCell(FOURS);
const known = new Map<string, ReturnType<typeof toAvoid>>();

/**
 * The columns to play, from 0, or nothing if gravity or the rules forbid the position.
 * With a `task`, the other discs keep clear of illusions too.
 */
export function script(plan: Plan, random: Random, task?: string): number[] | undefined {
  const { last, own, rival = [], empty = [] } = plan;
  const isCovered = (free: number): boolean =>
    [...own, ...rival].some((cell) => columnOf(cell) === columnOf(free) && cell > free);
  if ([last, ...empty].some(isCovered)) return undefined;
  const levels = task === undefined ? [NO_FOUR] : (known.get(task) ?? toAvoid(task));
  if (task) known.set(task, levels);
  const attempts = plan.fillsBoard ? ATTEMPTS_ON_A_FULL_BOARD : ATTEMPTS;
  for (const avoided of plan.fillsBoard ? levels.slice(-2) : levels) {
    for (let count = 0; count < attempts; count++) {
      const moves = attempt(plan, avoided, random);
      if (moves) return moves;
    }
  }
  return undefined;
}

function attempt(
  { player, last, own, rival = [], empty = [], fillsBoard }: Plan,
  avoided: (readonly number[])[][],
  random: Random,
): number[] | undefined {
  // The planned discs are there from the start, so that no other disc lines up with them.
  const discs = CELLS.map(() => 0);
  for (const cell of own) discs[cell] = player;
  for (const cell of rival) discs[cell] = 3 - player;
  const needed = range(COLUMNS).map((): number => (fillsBoard ? ROWS : 0));
  for (const cell of [...own, ...rival]) {
    needed[columnOf(cell)] = Math.max(needed[columnOf(cell)], rowOf(cell) + 1);
  }
  needed[columnOf(last)] = rowOf(last);

  const heights = needed.map(() => 0);
  const columns = range(COLUMNS);
  const moves: number[] = [];
  for (let mover = 1; ; mover = 3 - mover) {
    const isReady = needed.every((height, column) => heights[column] >= height);
    if (isReady && mover === player) return [...moves, columnOf(last)];

    const fits = (column: number): boolean => {
      const cell = column * ROWS + heights[column];
      if (heights[column] === ROWS || cell === last || empty.includes(cell)) return false;
      if (discs[cell] !== 0) return discs[cell] === mover;
      return !avoided[cell].some((cells) =>
        cells.every((at) => at === cell || discs[at] === mover),
      );
    };
    random.shuffle(columns);
    const column =
      columns.find((each) => heights[each] < needed[each] && fits(each)) ??
      columns.find((each) => heights[each] >= needed[each] && fits(each));
    if (column === undefined) return undefined;
    discs[column * ROWS + heights[column]++] = mover;
    moves.push(column);
  }
}
