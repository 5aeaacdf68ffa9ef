import type { Report } from '../report';
import { evidenceOf, verdictOf } from './feedback';
import { oneLine } from './plain-text';
import { rosterOf, taskIds } from './roster';
import { SIGNS, statisticsOf, STATUSES } from './statistics';
import { fraction, WORDS } from './words';

const MAX_NAME_WIDTH = 40;

/** The table of marks, for a terminal. A lone copy gets its feedback in full. */
export function toTable(report: Report): string {
  const lines = report.copies.length === 1 ? loneCopy(report) : wholeClass(report);
  return [oneLine(report.title), '', ...lines].map((line) => `${line.trimEnd()}\n`).join('');
}

function wholeClass(report: Report): string[] {
  const words = WORDS[report.locale];
  const [pupils, ids] = [rosterOf(report), taskIds(report)];
  const longest = Math.max(words.name.length, ...pupils.map(({ label }) => label.length));
  const row = (name: string, mark: string, cells: string[], flag = ''): string => {
    const signs = cells.map((cell) => cell.padStart(String(ids.length).length)).join(' ');
    return `  ${name.padEnd(Math.min(longest, MAX_NAME_WIDTH))}  ${mark.padStart(10)}  ${signs}  ${flag}`;
  };
  const statistics = statisticsOf(report);
  const doubted = pupils.filter(({ review }) => review);
  return [
    row(
      words.name,
      words.mark,
      ids.map((_, index) => String(index + 1)),
    ),
    ...pupils.map(({ label, mark, outOf, tasks, review }) => {
      const cells = ids.map((_, index) => (index < tasks.length ? SIGNS[tasks[index].status] : ''));
      return row(label, fraction(mark, outOf, words), cells, review ? words.toReview : '');
    }),
    ...(statistics
      ? [
          row(words.mean, fraction(statistics.mean, pupils[0].outOf, words), []),
          '',
          ...wrap(ids.map((id, index) => `${index + 1} ${id}`)),
          ...wrap(STATUSES.map((status) => `${SIGNS[status]} ${words.status[status]}`)),
        ]
      : []),
    ...(doubted.length > 0 ? ['', words.toReview] : []),
    ...doubted.flatMap(({ label, notes }) => [
      `  ${label}`,
      ...notes.map((note) => `    ${oneLine(note)}`),
    ]),
  ];
}

function loneCopy(report: Report): string[] {
  const words = WORDS[report.locale];
  const [{ label, mark, outOf, tasks, notes, review }] = rosterOf(report);
  const width = Math.max(...tasks.map(({ id }) => id.length));
  return [
    ...tasks.flatMap((task) => {
      const points = fraction(task.points, task.maxPoints, words);
      const details =
        task.status === 'passed' ? [] : [verdictOf(task, words), ...evidenceOf(task, words), ''];
      return [
        `  ${SIGNS[task.status]} ${task.id.padEnd(width)}  ${points}`,
        ...details.map((line) => `      ${line}`),
      ];
    }),
    ...notes.map((note) => `  ${oneLine(note)}`),
    '',
    words.labelled(label, `${fraction(mark, outOf, words)}  ${review ? words.toReview : ''}`),
  ];
}

/** Items on as few lines of 80 columns as they need. */
function wrap(items: readonly string[]): string[] {
  const lines = [''];
  for (const item of items) {
    if (`${lines[lines.length - 1]}  ${item}`.length > 80) lines.push('');
    lines[lines.length - 1] += `  ${item}`;
  }
  return lines;
}
