import type { CopyReport, Report } from '../report';
import { feedbackOf, summaryOf } from './feedback';
import { toJson } from '../plain-text';
import { wordsFor } from './words';

/** Gradescope's `results.json`. It needs a score, so a copy with no mark gets 0 and the cause. */
export function toGradescope(report: Report, copy: CopyReport): string {
  return toJson({
    score: copy.mark ?? 0,
    output: summaryOf(report, copy).join('\n'),
    output_format: 'text',
    test_output_format: 'text',
    test_name_format: 'text',
    tests: copy.tasks.map((task) => ({
      name: task.id,
      score: task.points,
      max_score: task.maxPoints,
      status: task.status === 'passed' ? 'passed' : 'failed',
      output: feedbackOf(task, wordsFor(report)),
      visibility: 'visible',
    })),
  });
}
