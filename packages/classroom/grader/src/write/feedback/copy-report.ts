import type { Locale } from '@nsi/core';
import { markOf, OUT_OF, weightsOf } from '../../mark/points';
import type { CopyVerdict } from '../../mark/verdict';
import type { CopyReport } from '../../report';
import { noteTexts } from './notes';
import { taskReportOf } from './task-report';

export function copyReportOf({ copy, tasks, notes }: CopyVerdict, locale: Locale): CopyReport {
  const verdicts = tasks ?? [];
  const due = verdicts.map(({ task }) => task);
  const passed = due.filter((_, index) => verdicts[index].status === 'passed');
  const weights = [...weightsOf(due).values()];
  return {
    name: copy.name,
    ...(copy.moodleId !== undefined && { moodleId: copy.moodleId }),
    mark: tasks ? markOf(due, passed) : null,
    outOf: OUT_OF,
    review: copy.review === true || notes.some(({ isDoubt }) => isDoubt),
    notes: noteTexts(notes, locale),
    tasks: verdicts.map((verdict, index) => taskReportOf(verdict, weights[index], locale)),
  };
}
