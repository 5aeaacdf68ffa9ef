// From a copy's verdicts and the teacher's decisions to a mark.
import type { CopyReport, Tally, TaskReport } from '../report';
import type { Book, KeptDecision, Weight } from './book';
import { weightsIn } from './settings';
import { BOOK_WORDS } from './words';

/** Its points are out of its weight in the book. */
export interface BookTask extends TaskReport {
  /** There when the teacher set the points: ours, or null if the copy could not be graded. */
  readonly autoPoints?: number | null;
}

/** What a copy comes to. */
export interface Marks {
  readonly mark: number | null;
  /** What the tasks alone earn, with no decision and no rounding. */
  readonly autoMark: number | null;
  /** The sum of the tasks and criteria, which is scaled to `outOf`. */
  readonly total: { readonly points: number | null; readonly maxPoints: number };
  readonly tasks: readonly BookTask[];
  readonly criteria: readonly {
    readonly name: string;
    readonly points: number | null;
    readonly maxPoints: number;
  }[];
  /** The tasks and criteria that the mark waits for. */
  readonly toDo: readonly string[];
}

/** There is no `result` without a copy. A task that it leaves out is the teacher's to mark. */
export function marksOf(
  book: Book,
  result: CopyReport | undefined,
  decisions: readonly KeptDecision[],
): Marks {
  const { outOf, round } = book.settings;
  const verdicts = result?.tasks ?? [];
  const given = (kind: string, { name, points }: Weight): number | undefined => {
    const found = decisions.find(
      (one) => one.kind === kind && (!('name' in one) || one.name === name),
    );
    if (!found || !('points' in found)) return undefined;
    return found.outOf ? hundredths((found.points * points) / found.outOf) : 0;
  };
  const weights = weightsIn(book);
  const tasks = weights.flatMap((weight) => {
    const verdict = verdicts.find(({ id }) => id === weight.name);
    return taskOf(book, weight, verdict, given('task', weight)) ?? [];
  });
  const criteria = book.settings.criteria.map((weight) => ({
    name: weight.name,
    points: given('score', weight) ?? null,
    maxPoints: weight.points,
  }));
  const blanks = [
    ...weights.filter(({ name, points }) => points > 0 && !tasks.some(({ id }) => id === name)),
    ...criteria.filter(({ points }) => points === null),
  ];
  const earned = sum([...tasks, ...criteria].map(({ points }) => points ?? 0));
  const possible = sum([...weights, ...book.settings.criteria].map(({ points }) => points));
  const auto = sum(tasks.map(({ points, autoPoints = points }) => autoPoints ?? 0));
  const scaled = (points: number, all: number): number => hundredths((outOf * points) / all);
  const isWhole = blanks.length === 0 && possible > 0;
  const computed = isWhole ? Math.min(outOf, rounded(scaled(earned, possible), round)) : null;
  const mark = given('mark', { name: '', points: outOf }) ?? computed;
  return {
    mark,
    autoMark:
      verdicts.length > 0 ? scaled(auto, sum(weights.map(({ points }) => points)) || 1) : null,
    total: { points: isWhole ? hundredths(earned) : null, maxPoints: hundredths(possible) },
    tasks,
    criteria,
    toDo:
      mark === null && (tasks.length > 0 || result?.review === false)
        ? blanks.map(({ name }) => name)
        : [],
  };
}

function taskOf(
  { settings, run }: Book,
  { name, points: maxPoints }: Weight,
  verdict: TaskReport | undefined,
  decided: number | undefined,
): BookTask | undefined {
  const words = BOOK_WORDS[run.locale];
  if (!verdict) {
    if (decided === undefined) return undefined;
    const status = decided === maxPoints ? 'passed' : 'failed';
    return {
      id: name,
      status,
      points: decided,
      maxPoints,
      message: words.byHand,
      autoPoints: null,
    };
  }
  const { tally, ...rest } = verdict;
  const counted = settings.partial > 0 && verdict.status === 'failed' ? tally : undefined;
  const earned = counted ? hundredths((maxPoints * settings.partial * lead(counted)) / 100) : 0;
  const points = verdict.status === 'passed' ? maxPoints : earned;
  return {
    ...rest,
    points: decided ?? points,
    maxPoints,
    ...(counted && {
      message: `${verdict.message} ${words.cases(counted.passed, counted.cases)}`,
      tally: counted,
    }),
    ...(decided !== undefined && { autoPoints: points }),
  };
}

/** How far a function is from the best constant answer towards a right one, from 0 to 1. */
function lead({ passed, cases, constant }: Tally): number {
  return passed > constant && cases >= passed ? (passed - constant) / (cases - constant) : 0;
}

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** A half goes up, though the nearest float may lie just under it. */
function hundredths(value: number): number {
  return Math.round(100 * value + 1e-7) / 100;
}

function rounded(mark: number, step: number): number {
  return hundredths(Math.round(mark / step) * step);
}
