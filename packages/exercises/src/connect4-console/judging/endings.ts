// Plays every game, and gives each wrong ending to the one task whose fault it is.
import { stopsOnTime, type Dialogue, type Played, type Stop } from '../driver/dialogue';
import { asksTheSame } from '../driver/run';
import { ILLUSIONS, lines, tasksCompleted, tasksShown, THREES, VICTORIES } from '../games/shapes';
import { allGames, twinOf, type Game } from '../games/suite';
import type { Fault, Ruling } from './fault';
import { DOUBTS } from './texts';

type Task = Game['task'];

/** A game that crashed or ended too soon, perhaps through another task's fault. */
interface Mishap {
  readonly game: Game;
  readonly played: Required<Played>;
}

export interface Endings {
  readonly rulings: ReadonlyMap<Task, Ruling>;
  /** The wins that ended on time. */
  readonly wins: readonly Required<Played>[];
  /** The moves that lead to a question that is neither a move nor an end: no mark can be given. */
  readonly oddity?: readonly number[];
}

/** Each costs a whole allowance of steps. */
const MAX_ENDLESS_LOOPS = 5;

export async function judgeEndings(dialogue: Dialogue): Promise<Endings> {
  const faults = new Map<Task, Fault>();
  const mishaps: Mishap[] = [];
  const ended: Mishap[] = [];
  const tried = new Set<Task>();
  for (const game of allGames()) {
    const { task, kind, by } = game;
    const loops = mishaps.filter((one) => one.game.task === task && isEndless(one.played.stop));
    if (faults.has(task) || (by && faults.has(by)) || loops.length === MAX_ENDLESS_LOOPS) continue;
    const played = await dialogue.play(game.moves);
    const { stop } = played;
    const shouldEnd = kind === 'win' || kind === 'draw';
    const endsOnTime = stopsOnTime(played) && played.stop.how !== 'crash';
    if (shouldEnd && endsOnTime) tried.add(task);
    if (!stop) {
      if (shouldEnd)
        faults.set(task, { flaw: task === 'match_nul' ? 'draw-missed' : 'win-missed', played });
    } else if (endsOnTime && shouldEnd) ended.push({ game, played: { ...played, stop } });
    else if (endsOnTime && !shouldEnd && (await isFooled(dialogue, game, stop, ended))) {
      faults.set(task, { flaw: 'false-win', played, illusion: kind });
    } else mishaps.push({ game, played: { ...played, stop } });
  }

  const rulings = new Map<Task, Ruling>([...faults].map(([task, fault]) => [task, { fault }]));
  const wins = winsAmong(ended);
  if (!rulings.has('match_nul')) rulings.set('match_nul', compareFullBoards(ended));
  blameCrashes(mishaps, rulings);
  blameEarlyEnds(mishaps, wins, rulings);
  for (const task of [...VICTORIES, 'match_nul'] as const) {
    const isUntried = !tried.has(task) && !rulings.get(task)?.fault;
    if (isUntried || !rulings.has(task)) rulings.set(task, { isUntried });
  }
  const oddity = mishaps.find(
    ({ played: { stop } }) =>
      stop.how === 'question' &&
      !ended.some(({ played }) => asksTheSame(played.stop.screen, stop.screen)),
  );
  return { rulings, wins, oddity: oddity && movesOf(oddity) };
}

const isEndless = ({ error }: Stop): boolean => error !== undefined && error.kind !== 'exception';

const winsAmong = (ended: readonly Mishap[]): Required<Played>[] =>
  ended.filter(({ game }) => game.task !== 'match_nul').map(({ played }) => played);

/** Whether an end says all that some win said. */
function soundsLikeWin({ news }: Stop, wins: readonly Required<Played>[]): boolean {
  return (
    wins.length === 0 || wins.some(({ stop }) => stop.news.every((word) => news.includes(word)))
  );
}

/** It is the near miss that fools the program if it does so again among other discs. */
async function isFooled(
  dialogue: Dialogue,
  game: Game,
  stop: Stop,
  ended: readonly Mishap[],
): Promise<boolean> {
  const isAlone = tasksShown(ILLUSIONS, game.moves).every((task) => task === game.task);
  // A short game cannot be taken for a draw, and may come before any win has been heard.
  const isWin = game.moves.length <= 8 || soundsLikeWin(stop, winsAmong(ended));
  return isAlone && isWin && stopsOnTime(await dialogue.play(twinOf(game).moves));
}

/** A win on the last move ends when a draw does, so only the words can tell them apart. */
function compareFullBoards(ended: readonly Mishap[]): Ruling {
  const wins = winsAmong(ended);
  const draw = ended.find(({ game }) => game.kind === 'draw')?.played.stop;
  if (!draw || wins.length === 0) return {};
  const ownWords = draw.news.filter((word) => !wins.some(({ stop }) => stop.news.includes(word)));
  if (ownWords.length === 0 && soundsLikeWin(draw, wins)) return { doubt: DOUBTS.drawLikeWin };
  for (const { game, played } of ended) {
    if (!game.by || !ownWords.every((word) => played.stop.news.includes(word))) continue;
    // The words that only a win has: a closing question is common to all ends.
    const saysWin = wins.some(({ stop }) =>
      stop.news.some((word) => !draw.news.includes(word) && played.stop.news.includes(word)),
    );
    if (!saysWin) return { fault: { flaw: 'win-called-draw', played } };
    if (ownWords.length > 0) return { doubt: DOUBTS.winAndDraw };
  }
  return {};
}

const movesOf = ({ game, played }: Mishap): number[] => game.moves.slice(0, played.stop.at);

/** The one direction that all these positions show, and whose own games are among them. */
function commonDirection(group: readonly Mishap[]): Task | undefined {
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
  group: readonly Mishap[],
  doubt?: Ruling['doubt'],
): void {
  const [{ played }] = group.toSorted((a, b) => a.played.stop.at - b.played.stop.at);
  if (!rulings.get(task)?.fault) rulings.set(task, { fault: { flaw, played }, doubt });
}

const tasksOf = (group: readonly Mishap[]): Task[] => [
  ...new Set(group.map(({ game }) => game.task)),
];
const ofTask = (group: readonly Mishap[], task: Task): Mishap[] =>
  group.filter(({ game }) => game.task === task);

/** Crashes on one line are one fault. If no direction explains it, it stops every task it meets. */
function blameCrashes(mishaps: readonly Mishap[], rulings: Map<Task, Ruling>): void {
  const crashes = mishaps.filter(({ played }) => played.stop.error);
  const placeOf = ({ played: { stop } }: Mishap): string =>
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

function blameEarlyEnds(
  mishaps: readonly Mishap[],
  wins: readonly Required<Played>[],
  rulings: Map<Task, Ruling>,
): void {
  const early = mishaps.filter(({ played }) => !played.stop.error);
  const isExplained = (mishap: Mishap): boolean =>
    tasksShown(ILLUSIONS, movesOf(mishap)).some((task) => rulings.get(task)?.fault);
  const left = early.filter((mishap) => !isExplained(mishap));

  const draws = left.filter(({ played }) => !soundsLikeWin(played.stop, wins));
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
