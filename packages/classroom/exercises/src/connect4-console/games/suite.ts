// The games that every copy plays.
import { Random } from '@nsi/rng';
import { COLUMNS, ROWS } from '../../connect4/convention';
import { range } from '../../range';
import { script, type Plan } from './script';
import { CELLS, columnOf, FOURS, lines, rowOf, SPILLS, THREES, VICTORIES, WRAPS } from './shapes';
import type { Illusion, Victory } from './shapes';

export interface Game {
  readonly task: Victory | 'match_nul';
  /** What the last move makes. Only a win or a draw ends the game. */
  readonly kind: 'win' | 'draw' | Illusion;
  readonly moves: readonly number[];
  readonly plan: Plan;
  /** For a win on a full board, the task whose line makes it. */
  readonly by?: Victory;
}

type Draft = Omit<Game, 'moves'>;

let kept: readonly Game[] | undefined;

/** Shortest first. They do not depend on the class's seed, so their coverage is tested once. */
export function allGames(): readonly Game[] {
  if (kept) return kept;
  const random = new Random('connect4-console');
  const drafts = [...wins(), ...nearMisses(), ...fullBoards()];
  kept = drafts
    .flatMap((draft) => scripted(draft, random) ?? [])
    .sort((a, b) => a.moves.length - b.moves.length);
  return kept;
}

export const aDraw = (): readonly number[] =>
  allGames().find(({ kind }) => kind === 'draw')?.moves ?? [];

/** The same ending among other discs. */
export function twinOf(game: Game): Game {
  return scripted(game, new Random(game.moves.join(''))) ?? game;
}

function scripted(draft: Draft, random: Random): Game | undefined {
  const moves = script(draft.plan, random, draft.task);
  return moves && { ...draft, moves };
}

const eitherPlayer = (index: number): number => 1 + (index % 2);
const highest = (cells: readonly number[]): number =>
  cells.reduce((top, cell) => (rowOf(cell) > rowOf(top) ? cell : top));

/** Each disc that can be the last, with the players in turn; both players where only one can. */
function eachLast(own: readonly number[], index: number): Plan[] {
  const isUpright = columnOf(own[0]) === columnOf(own[1]);
  const lasts = isUpright ? [highest(own), highest(own)] : own;
  return lasts.map((last, turn) => ({ own, last, player: eitherPlayer(index + turn) }));
}

/** One of those plans, another for each next index. */
function oneLast(own: readonly number[], index: number): Plan {
  const lasts = own.filter((cell) => !own.some((o) => columnOf(o) === columnOf(cell) && o > cell));
  return { own, last: lasts[(index >> 1) % lasts.length], player: eitherPlayer(index) };
}

function wins(): Draft[] {
  const fours = FOURS.flatMap(({ task, cells }, index) =>
    eachLast(cells, index).map((plan) => ({ task, plan })),
  );
  const longer = [5, 7].flatMap(lines).flatMap(({ task, cells: own }, index) => {
    const last = own[own.length === 7 ? 3 : 1 + (index % 3)];
    return task === 'victoire_colonne' ? [] : { task, plan: { ...oneLast(own, index), last } };
  });
  // A fifth disc further along the line upsets a count that is never reset.
  const strays = lines(6).map(({ task, cells }, index) => {
    const isReversed = task !== 'victoire_colonne' && index % 4 < 2;
    const [stray, gap, ...four] = isReversed ? cells.toReversed() : cells;
    return { task, plan: { ...oneLast(four, index), own: [stray, ...four], rival: [gap] } };
  });
  return [...fours, ...longer, ...strays].map((draft) => ({ ...draft, kind: 'win' }));
}

function nearMisses(): Draft[] {
  const wraps = WRAPS.flatMap(({ task, cells }, index) =>
    eachLast(cells, index).map((plan): Draft => ({ task, kind: 'wrap', plan })),
  );
  const others = [...SPILLS, ...THREES].map(({ task, kind, cells }, index): Draft => {
    return { task, kind: kind as Illusion, plan: oneLast(cells, index) };
  });
  const gaps = lines(5).flatMap(({ task, cells }, index) => {
    const gap = cells[1 + (index % 3)];
    const plan = oneLast(cells.toSpliced(cells.indexOf(gap), 1), index);
    const fillings = [{ rival: [gap] }, ...(task === 'victoire_colonne' ? [] : [{ empty: [gap] }])];
    return fillings.map((filling): Draft => ({ task, kind: 'gap', plan: { ...plan, ...filling } }));
  });
  return [...wraps, ...others, ...gaps];
}

function fullBoards(): Draft[] {
  // Pairs of columns in a chequer: there are not even three in a line.
  const colourOf = (cell: number): number => ((columnOf(cell) >> 1) + rowOf(cell)) % 2;
  const draws = range(COLUMNS).map((column): Draft => {
    const last = column * ROWS + ROWS - 1;
    const own = CELLS.filter((cell) => colourOf(cell) === colourOf(last));
    const rival = CELLS.filter((cell) => !own.includes(cell));
    const plan = { player: 2, last, own, rival, fillsBoard: true };
    return { task: 'match_nul', kind: 'draw', plan };
  });
  const lastMoveWins = VICTORIES.map((by): Draft => {
    const [{ cells: own }] = FOURS.filter(
      ({ task, cells }) => task === by && rowOf(highest(cells)) === ROWS - 1,
    );
    const plan = { player: 2, last: highest(own), own, fillsBoard: true };
    return { task: 'match_nul', kind: 'win', by, plan };
  });
  return [...draws, ...lastMoveWins];
}
