// What the pages show, as data, for an interface that draws it in its own way.
import type { Statistics } from '@nsi/pages';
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
      const name = task.mistake
        ? headlineOf(task)
        : `${words.reason[task.reason ?? 'wrong']} (${task.id})`;
      const makers = mistakes.get(name) ?? new Map<Pupil, TaskReport>();
      if (!makers.has(pupil)) mistakes.set(name, makers.set(pupil, task));
    }
  }
  return [...mistakes]
    .sort(([, a], [, b]) => b.size - a.size)
    .slice(0, MAX_MISTAKES)
    .map(([name, makers]) => ({ name, makers }));
}
