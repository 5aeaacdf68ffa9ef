import { MARK_WORDS } from '@nsi/pages';
import type { BookTask } from '../book/rows';
import type { Report } from '../report';
import { evidenceOf, flagOf, isToFix, markText, teachersWords, verdictOf } from './feedback';
import { oneLine } from '../plain-text';
import { rosterOf, taskIds, taskOf, type Pupil } from './roster';
import { BY_HAND, statisticsOf, STATUSES } from './statistics';
import { fraction, WORDS, type Words } from './words';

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
  const markWidth = Math.max(10, ...pupils.map((pupil) => markText(pupil, words).length));
  const row = (name: string, mark: string, cells: string[], flag = ''): string => {
    const signs = cells.map((cell) => cell.padStart(String(ids.length).length)).join(' ');
    return `  ${name.padEnd(Math.min(longest, MAX_NAME_WIDTH))}  ${mark.padStart(markWidth)}  ${signs}  ${flag}`;
  };
  const statistics = statisticsOf(report);
  const legend = STATUSES.map((status) => `${words.sign[status]} ${words.status[status]}`);
  if (pupils.some(({ decisions }) => decisions?.length)) legend.push(`${BY_HAND} ${words.decided}`);
  const doubted = pupils.filter(({ review }) => review);
  return [
    row(
      words.name,
      words.mark,
      ids.map((_, index) => String(index + 1)),
    ),
    ...pupils.map((pupil) => {
      const cells = ids.map((id) => signOf(taskOf(pupil, id)));
      return row(pupil.label, markText(pupil, words), cells, remarksOn(pupil, words));
    }),
    ...(statistics ? [row(words.mean, fraction(statistics.mean, pupils[0].outOf, words), [])] : []),
    ...(pupils.some(({ tasks }) => tasks.length > 0)
      ? ['', ...wrap(ids.map((id, index) => `${index + 1} ${id}`)), ...wrap(legend)]
      : []),
    ...(doubted.length > 0 ? ['', words.toReview] : []),
    ...doubted.flatMap(({ label, notes }) => [
      `  ${label}`,
      ...notes.map((note) => `    ${oneLine(note)}`),
    ]),
  ];
}

function signOf(task: BookTask | undefined): string {
  if (!task) return '';
  return task.autoPoints === undefined ? MARK_WORDS.en.sign[task.status] : BY_HAND;
}

/** What follows a pupil's signs: a doubt, and in a book what is decided or still to do. */
function remarksOn(pupil: Pupil, words: Words): string {
  const { criteria = [], decisions = [], mates = [], toDo = [], autoMark = null, comment } = pupil;
  const scores = criteria.flatMap(({ name, points, maxPoints }) =>
    points === null ? [] : `${name} ${fraction(points, maxPoints, words)}`,
  );
  const remarks = [
    flagOf(pupil, words),
    decisions.some(({ kind }) => kind === 'mark') && `${BY_HAND} ${words.mark}`,
    comment && `${BY_HAND} ${words.comment}`,
    ...scores,
    toDo.length > 0 && words.labelled(words.toDo, toDo.join(', ')),
    toDo.length > 0 && autoMark !== null && words.labelled(words.autoMark, words.number(autoMark)),
    mates.length > 0 && words.groupWith(mates.join(', ')),
  ];
  return oneLine(remarks.filter(Boolean).join(' · '));
}

function loneCopy(report: Report): string[] {
  const words = WORDS[report.locale];
  const [pupil] = rosterOf(report);
  const { label, tasks, notes } = pupil;
  const width = Math.max(...tasks.map(({ id }) => id.length));
  return [
    ...tasks.flatMap((task) => {
      const points = fraction(task.points, task.maxPoints, words);
      const details = isToFix(task) ? [verdictOf(task, words), ...evidenceOf(task, words), ''] : [];
      return [
        `  ${signOf(task)} ${task.id.padEnd(width)}  ${points}`,
        ...details.map((line) => `      ${line}`),
      ];
    }),
    ...[...teachersWords(pupil, words), ...notes].map((note) => `  ${oneLine(note)}`),
    '',
    words.labelled(label, `${markText(pupil, words)}  ${flagOf(pupil, words)}`),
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
