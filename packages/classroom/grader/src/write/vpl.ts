import type { Report } from '../report';
import { evidenceOf, summaryOf, verdictOf } from './feedback';
import { scoreOf } from './score';
import { fraction, WORDS } from './words';

/** What Moodle's Virtual Programming Lab reads. A `-` starts a title, a `>` preformatted text. */
export function toVpl(report: Report): string {
  const [copy] = report.copies;
  const words = WORDS[report.locale];
  const [title, ...notes] = summaryOf(report, copy);
  const comments = [
    `-${title}`,
    ...notes.map(asProse),
    ...copy.tasks.flatMap((task) => [
      `-${words.labelled(task.id, fraction(task.points, task.maxPoints, words))}`,
      asProse(verdictOf(task, words)),
      ...evidenceOf(task, words).map((line) => `>${line}`),
    ]),
  ];
  const lines = comments.map((comment) => `Comment :=>>${withoutTags(comment)}\n`);
  return `${lines.join('')}Grade :=>>${scoreOf(copy)}\n`;
}

function asProse(line: string): string {
  return /^([->]|https?:)/.test(line) ? `· ${line}` : line;
}

function withoutTags(text: string): string {
  return text.replaceAll(':=>>', ':= >>').replaceAll('<|--', '<| --').replaceAll('--|>', '-- |>');
}
