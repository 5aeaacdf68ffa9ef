// Plays every game, and judges where each one ends.
import { COLUMNS, ROWS } from '../../connect4/convention';
import { range } from '../../range';
import { stopsOnTime, type Dialogue, type Played, type Stopped } from '../driver/dialogue';
import type { Driven } from '../driver/proof';
import { asksTheSame } from '../driver/run';
import { FOURS, ILLUSIONS, tasksShown, VICTORIES, type Illusion } from '../games/shapes';
import { allGames, twinOf } from '../games/suite';
import {
  blameCrashes,
  blameEarlyEnds,
  isEndless,
  movesOf,
  ofTask,
  seemsADraw,
  soundsLikeWin,
} from './blame';
import type { Task, Trial } from './blame';
import type { Fault, Ruling } from './fault';
import { DOUBTS } from './texts';

interface Endings {
  readonly rulings: ReadonlyMap<Task, Ruling>;
  /** The wins that ended on time. */
  readonly wins: readonly Stopped[];
  /** The moves that lead to a question that is neither a move nor an end: no mark can be given. */
  readonly oddity?: readonly number[];
}

/** Each costs a whole allowance of steps. */
const MAX_ENDLESS_LOOPS = 3;

export async function judgeEndings({ dialogue, wins: heard }: Driven): Promise<Endings> {
  const faults = new Map<Task, Fault>();
  const mishaps: Trial[] = [];
  const ended: Trial[] = [];

  for (const game of allGames()) {
    const { task, kind, by } = game;
    const loops = mishaps.filter((one) => one.game.task === task && isEndless(one.played.stop));
    if (faults.has(task) || (by && faults.has(by)) || loops.length === MAX_ENDLESS_LOOPS) continue;
    const played = await dialogue.play(game.moves);
    const { stop } = played;
    const shouldEnd = kind === 'win' || kind === 'draw';
    const endsOnTime = stopsOnTime(played) && played.stop.how !== 'crash';
    if (!stop) {
      const flaw = task === 'match_nul' ? 'draw-missed' : 'win-missed';
      if (shouldEnd) faults.set(task, { flaw, played });
      continue;
    }
    const trial = { game, played: { ...played, stop } };
    if (endsOnTime && shouldEnd) ended.push(trial);
    else if (endsOnTime && !shouldEnd && (await isFooled(dialogue, trial, heard))) {
      const illusion = await illusionOf(dialogue, task, kind);
      faults.set(task, { flaw: 'false-win', played, illusion });
    } else mishaps.push(trial);
  }

  const rulings = new Map<Task, Ruling>();
  for (const [task, fault] of faults) {
    const isLost = fault.flaw === 'win-missed' && (await losesATurn(dialogue, fault.played));
    rulings.set(task, { fault, doubt: isLost ? DOUBTS.lostTurn : undefined });
  }
  const wins = winsAmong(ended);
  if (!rulings.has('match_nul')) rulings.set('match_nul', compareFullBoards(ended));
  blameCrashes(mishaps, rulings);
  blameEarlyEnds(mishaps, [...heard, ...wins], rulings);
  for (const task of [...VICTORIES, 'match_nul'] as const) {
    const isUntried = ofTask(ended, task).length === 0 && !rulings.get(task)?.fault;
    if (isUntried || !rulings.has(task)) rulings.set(task, { isUntried });
  }
  const oddity = mishaps.find(
    ({ played: { stop } }) =>
      stop.how === 'question' &&
      !ended.some(({ played }) => asksTheSame(played.stop.screen, stop.screen)),
  );
  return { rulings, wins, oddity: oddity && movesOf(oddity) };
}

const winsAmong = (ended: readonly Trial[]): Stopped[] =>
  ended.filter(({ game }) => game.task !== 'match_nul').map(({ played }) => played);

/** It is the near miss that fools the program if it does so again among other discs. */
async function isFooled(
  dialogue: Dialogue,
  trial: Trial,
  wins: readonly Stopped[],
): Promise<boolean> {
  const { game } = trial;
  const isAlone = tasksShown(ILLUSIONS, game.moves).every((task) => task === game.task);
  if (!isAlone || seemsADraw(trial, wins)) return false;
  return stopsOnTime(await dialogue.play(twinOf(game).moves));
}

/** A line that is seen once a spare move is slipped in was missed because a turn was lost. */
async function losesATurn(dialogue: Dialogue, missed: Played): Promise<boolean> {
  const moves = missed.moves as readonly number[];
  for (const at of range(moves.length).reverse()) {
    const spares = range(COLUMNS).filter(
      (spare) => !moves.includes(spare, at) && moves.filter((one) => one === spare).length < ROWS,
    );
    for (const spare of spares) {
      const longer = moves.toSpliced(at, 0, spare);
      if (tasksShown(FOURS, longer).length > 0) continue;
      const played = await dialogue.play(longer);
      if (stopsOnTime(played) && !played.stop.error) return true;
    }
  }
  return false;
}

/** Four discs that wrap round a row are also four with a gap, and three of them may touch. */
async function illusionOf(dialogue: Dialogue, task: Task, shown: Illusion): Promise<Illusion> {
  for (const kind of ['three', 'gap'] as const) {
    const game = allGames().find((other) => other.task === task && other.kind === kind);
    if (kind === shown || (game && stopsOnTime(await dialogue.play(game.moves)))) return kind;
  }
  return shown;
}

/** A win on the last move ends when a draw does, so only the words can tell them apart. */
function compareFullBoards(ended: readonly Trial[]): Ruling {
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
