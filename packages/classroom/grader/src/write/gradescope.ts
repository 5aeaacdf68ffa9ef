import type { Report } from '../report';
import { feedbackOf, summaryOf } from './feedback';
import { toJson } from '../plain-text';
import { scoreOf } from './score';
import { WORDS } from './words';

/** Gradescope's `results.json`. */
export function toGradescope(report: Report): string {
  const [copy] = report.copies;
  return toJson({
    score: scoreOf(copy),
    output: summaryOf(report, copy).join('\n'),
    output_format: 'text',
    test_output_format: 'text',
    test_name_format: 'text',
    tests: copy.tasks.map((task) => ({
      name: task.id,
      score: task.points,
      max_score: task.maxPoints,
      status: task.status === 'passed' ? 'passed' : 'failed',
      output: feedbackOf(task, WORDS[report.locale]),
      visibility: 'visible',
    })),
  });
}

export function gradescopeFailure(cause: string): string {
  return toJson({ score: 0, output: cause, output_format: 'text', tests: [] });
}
