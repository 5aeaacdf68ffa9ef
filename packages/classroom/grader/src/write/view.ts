// What the pages show, as data, for an interface that draws it in its own way.
import type { Statistics } from '@nsi/pages';
import { grouped } from '../book/lookup';
import type { BookReport, BookRow, BookTask } from '../book/rows';
import type { Copy } from '../copy';
import { withoutSelfTest } from '../read/pasted-test';
import type { TaskReport } from '../report';
import { headlineOf, isToFix } from './feedback';
import { faultMarks } from './line-marks';
import { statisticsOf } from './statistics';
import { WORDS, type Words } from './words';

const MAX_MISTAKES = 10;

/** The figures of the class page. */
export interface ClassView {
  /** Of the pupils who have a mark, if any has. */
  readonly statistics?: Statistics;
  /** The ten commonest at most, each with the pupils who made it. */
  readonly mistakes: readonly { readonly name: string; readonly rows: readonly BookRow[] }[];
}

/** The code of a pupil's page. */
export interface CopyView {
  /** Her files, less the self-test that she was given. */
  readonly files: Copy['files'];
  /** Where a task failed, and the body of a function whose result is wrong. */
  readonly marks: readonly {
    readonly file: string;
    readonly line: number;
    readonly style: 'fault' | 'within' | 'shared';
    readonly label?: string;
  }[];
}

/** The statistics and the commonest mistakes of a book's report. */
export function viewOfClass(report: BookReport): ClassView {
  const mistakes = commonestOf(report.copies, WORDS[report.locale]);
  return {
    statistics: statisticsOf(report),
    mistakes: mistakes.map(({ name, makers }) => ({ name, rows: [...makers.keys()] })),
  };
}

/** Those who failed a task, or with `mistake` those of them who made it, whatever was decided since. */
export interface Failure {
  readonly task: string;
  readonly mistake?: string;
  readonly rows: readonly BookRow[];
}

/** Each task that somebody failed, followed by its mistakes from the commonest. */
export function failuresOf({ copies, settings, locale }: BookReport): Failure[] {
  return settings.weights.flatMap(({ name: task }) => {
    const all = copies.flatMap((row) =>
      row.tasks
        .filter((one) => one.id === task && one.status !== 'passed' && one.autoPoints !== null)
        .map((one) => ({
          row,
          name: one.status === 'failed' ? mistakeOf(one, WORDS[locale]) : '',
        })),
    );
    const mistakes = [...grouped(all, ({ name }) => name)]
      .map(([mistake, some]) => ({ task, mistake, rows: some.map(({ row }) => row) }))
      .sort((a, b) => b.rows.length - a.rows.length);
    return all.length === 0 ? [] : [{ task, rows: all.map(({ row }) => row) }, ...mistakes];
  });
}

const mistakeOf = (task: TaskReport, words: Words): string =>
  task.mistake ? headlineOf(task) : words.reason[task.reason ?? 'wrong'];

/** A copy's code, with the lines at fault in these verdicts. */
export function viewOfCopy({ files }: Copy, tasks: readonly BookTask[] = []): CopyView {
  const marks = faultMarks(files, tasks.filter(isToFix), ({ id }) => id);
  return { files: withoutSelfTest(files), marks };
}

/** A mistake counts once for each pupil. One with no name goes by its kind and its function. */
export function commonestOf<Pupil extends { readonly tasks: readonly BookTask[] }>(
  pupils: readonly Pupil[],
  words: Words,
): { name: string; makers: Map<Pupil, TaskReport> }[] {
  const mistakes = new Map<string, Map<Pupil, TaskReport>>();
  for (const pupil of pupils) {
    for (const task of pupil.tasks.filter((one) => one.status === 'failed' && isToFix(one))) {
      const name = task.mistake ? headlineOf(task) : `${mistakeOf(task, words)} (${task.id})`;
      const makers = mistakes.get(name) ?? new Map<Pupil, TaskReport>();
      if (!makers.has(pupil)) mistakes.set(name, makers.set(pupil, task));
    }
  }
  return [...mistakes]
    .sort(([, a], [, b]) => b.size - a.size)
    .slice(0, MAX_MISTAKES)
    .map(([name, makers]) => ({ name, makers }));
}
