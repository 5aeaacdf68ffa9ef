import type { Locale } from '@nsi/core';
import type { Task } from '../../exercise/task';
import { MESSAGES } from '../../mark/messages';
import { hundredthsOf, markOf, OUT_OF } from '../../mark/points';
import type { CopyVerdict } from '../../mark/verdict';
import type { CopyReport } from '../../report';
import { noteTexts } from './notes';
import { taskReportOf } from './task-report';

export function copyReportOf(
  { copy, tasks, notes }: CopyVerdict,
  due: readonly Task[],
  locale: Locale,
): CopyReport {
  const verdicts = tasks ?? [];
  const passed = verdicts.filter(({ status }) => status === 'passed').map(({ task }) => task);
  const shares = hundredthsOf(due, OUT_OF);
  const left = due.flatMap(({ id, byHand }) => (byHand ? id : [])).join(', ');
  const waiting = tasks && left ? [MESSAGES.byHand(left)[locale]] : [];
  return {
    name: copy.name,
    ...(copy.moodleId !== undefined && { moodleId: copy.moodleId }),
    mark: tasks && !left ? markOf(due, passed) : null,
    outOf: OUT_OF,
    review: copy.review === true || notes.some(({ isDoubt }) => isDoubt),
    notes: [...noteTexts(notes, locale), ...waiting],
    tasks: verdicts.map((one) => taskReportOf(one, shares[due.indexOf(one.task)] / 100, locale)),
  };
}
