// Gives a game that crashed, or ended too soon, to the one task whose fault it is.
import { ROWS } from '../../connect4/convention';
import type { Stop, Stopped } from '../driver/dialogue';
import { ILLUSIONS, lines, tasksCompleted, tasksShown, THREES, VICTORIES } from '../games/shapes';
import { allGames, type Game } from '../games/suite';
import type { Fault, Ruling } from './fault';
import { DOUBTS } from './texts';

export type Task = Game['task'];

/** A game that the program stopped. If that was too soon, or by a crash, it is a mishap. */
export interface Trial {
  readonly game: Game;
  readonly played: Stopped;
}

export const isEndless = ({ error }: Stop): boolean =>
  error !== undefined && error.kind !== 'exception';

/** Whether an end says all that some win said. */
export function soundsLikeWin({ news }: Stop, wins: readonly Stopped[]): boolean {
  return (
    wins.length === 0 || wins.some(({ stop }) => stop.news.every((word) => news.includes(word)))
  );
}

/** A draw that comes too soon comes from a column that is full, or from a count of the moves. */
export function seemsADraw(trial: Trial, wins: readonly Stopped[]): boolean {
  const moves = movesOf(trial);
  const fillsColumn = moves.filter((column) => column === moves.at(-1)).length === ROWS;
  return (fillsColumn || moves.length >= 20) && !soundsLikeWin(trial.played.stop, wins);
}

export const movesOf = ({ game, played }: Trial): number[] => game.moves.slice(0, played.stop.at);

/** The one direction that all these positions show, and whose own games are among them. */
function commonDirection(group: readonly Trial[]): Task | undefined {
  for (const shapes of [THREES, ILLUSIONS, lines(2)]) {
    const shown = group.map((mishap) => tasksCompleted(shapes, movesOf(mishap)));
    const common = VICTORIES.filter(
      (task) =>
        shown.every((tasks) => tasks.includes(task)) &&
        group.some(({ game }) => game.task === task),
    );
    if (common.length > 0) return common.length === 1 ? common[0] : undefined;
  }
  return undefined;
}

function blame(
  rulings: Map<Task, Ruling>,
  task: Task,
  flaw: Fault['flaw'],
  group: readonly Trial[],
  doubt?: Ruling['doubt'],
): void {
  const [{ played }] = group.toSorted((a, b) => a.played.stop.at - b.played.stop.at);
  if (!rulings.get(task)?.fault) rulings.set(task, { fault: { flaw, played }, doubt });
}

const tasksOf = (group: readonly Trial[]): Task[] => [
  ...new Set(group.map(({ game }) => game.task)),
];
export const ofTask = (group: readonly Trial[], task: Task): Trial[] =>
  group.filter(({ game }) => game.task === task);

/** Crashes on one line are one fault. If no direction explains it, it stops every task it meets. */
export function blameCrashes(mishaps: readonly Trial[], rulings: Map<Task, Ruling>): void {
  const crashes = mishaps.filter(({ played }) => played.stop.error);
  const placeOf = ({ played: { stop } }: Trial): string =>
    isEndless(stop) ? '' : `${stop.error?.file ?? ''}:${stop.error?.line ?? 0}`;
  for (const place of new Set(crashes.map(placeOf))) {
    const all = crashes.filter((crash) => placeOf(crash) === place);
    const isAtFullBoard = all.every(({ played }) => played.stop.at === 42);
    // A win that crashes on any move says nothing of move 42.
    const group = all.filter(({ game }) => isAtFullBoard || !game.by);
    const culprit = isAtFullBoard ? 'match_nul' : commonDirection(group);
    const tasks = culprit ? [culprit] : tasksOf(group);
    const doubt = tasks.length > 1 ? DOUBTS.sharedCrash : undefined;
    for (const task of tasks)
      blame(rulings, task, 'crash', culprit ? group : ofTask(group, task), doubt);
  }
}

export function blameEarlyEnds(
  mishaps: readonly Trial[],
  wins: readonly Stopped[],
  rulings: Map<Task, Ruling>,
): void {
  const early = mishaps.filter(({ played }) => !played.stop.error);
  const isExplained = (mishap: Trial): boolean =>
    tasksShown(ILLUSIONS, movesOf(mishap)).some((task) => rulings.get(task)?.fault);
  const left = early.filter((mishap) => !isExplained(mishap));

  const draws = left.filter((mishap) => seemsADraw(mishap, wins));
  if (draws.length > 0) blame(rulings, 'match_nul', 'early-draw', draws);

  const unknown = left.filter((mishap) => !draws.includes(mishap));
  if (unknown.length === 0) return;
  const culprit = commonDirection(unknown);
  const failed = VICTORIES.find((task) => rulings.get(task)?.fault);
  if (failed && !culprit) return;
  const share = (task: Task): number =>
    ofTask(unknown, task).length / allGames().filter((game) => game.task === task).length;
  const [likeliest] = tasksOf(unknown).sort((a, b) => share(b) - share(a));
  blame(rulings, culprit ?? likeliest, 'false-win', unknown, DOUBTS.unknownEnd);
}
