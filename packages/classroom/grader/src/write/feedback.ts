// Feedback as plain text, for the formats that have no layout.
import type { BookTask } from '../book/rows';
import type { Report, TaskReport } from '../report';
import { oneLine, printable } from '../plain-text';
import type { Pupil } from './roster';
import { fraction, WORDS, type Words } from './words';

/** A copy's report, or a book's row. */
type Marked = Omit<Pupil, 'label' | 'page'>;

/** A failure that the teacher gave full points is one no longer. */
export function isToFix({ status, points, maxPoints, autoPoints }: BookTask): boolean {
  if (autoPoints === undefined) return status !== 'passed';
  return status !== 'passed' && autoPoints !== null && points < maxPoints;
}

/** The mark, or why there is none. */
export function markText({ mark, outOf, state, toDo = [] }: Marked, words: Words): string {
  if (mark === null && state === 'absent') return words.absent;
  return mark === null && toDo.length > 0 ? words.unfinished : fraction(mark, outOf, words);
}

/** What stands beside a flagged copy's mark, for the teacher. */
export function flagOf({ review, mark }: Marked, words: Words): string {
  if (!review) return '';
  return mark === null ? words.toReview : `${words.toReview} (${words.isProvisional})`;
}

/** What the teacher added in a book: her criteria, then her comment. */
export function teachersWords({ criteria = [], comment }: Marked, words: Words): string[] {
  const scores = criteria.map(({ name, points, maxPoints }) =>
    words.labelled(name, points === null ? words.toDo : fraction(points, maxPoints, words)),
  );
  return [...scores, ...(comment ? [words.labelled(words.comment, comment)] : [])].map(oneLine);
}

/** All of a copy's feedback on one line, for a worksheet's cell. */
export function briefOf({ locale, title }: Report, copy: Marked): string {
  const words = WORDS[locale];
  const faults = copy.tasks
    .filter(isToFix)
    .map((task) => words.labelled(task.id, verdictOf(task, words)));
  const mark = words.labelled(title, markText(copy, words));
  return oneLine([mark, ...teachersWords(copy, words), ...faults].join(' — '));
}

/** The message, then the mistake's name where it is known. */
export function verdictOf({ message, mistake }: TaskReport, words: Words): string {
  return oneLine(mistake ? `${message} ${words.labelled(words.mistake, mistake.name)}` : message);
}

/** A task in a few words: its mistake's name, else its message. */
export function headlineOf({ message, mistake }: TaskReport): string {
  // A word with an underscore is a Python name, whose case matters.
  return mistake?.name.replace(/^\p{Ll}(?!\S*_)/u, (letter) => letter.toUpperCase()) ?? message;
}

/** The place and the counterexample, in lines to be shown in a fixed-width font. */
export function evidenceOf({ location, counterexample }: TaskReport, words: Words): string[] {
  const parts = location ? [words.place(location.file, location.line)] : [];
  if (counterexample) {
    const { picture, call, expected, got, output, assertion } = counterexample;
    const field = (label: string, value: string): string =>
      words.labelled(label, value.includes('\n') ? `\n${value}` : value);
    if (picture) parts.push(picture);
    parts.push(field(words.call, call), field(words.expected, expected), field(words.got, got));
    if (output) parts.push(field(words.printed, output));
    if (assertion) parts.push('', words.paste, assertion);
  }
  return parts.flatMap((part) => printable(part).split('\n'));
}

export function feedbackOf(task: TaskReport, words: Words): string {
  return [verdictOf(task, words), ...evidenceOf(task, words)].join('\n');
}

/** The mark, the notes and what was not judged, one to a line. */
export function summaryOf(report: Report, copy: Marked): string[] {
  const words = WORDS[report.locale];
  return [
    words.labelled(report.title, markText(copy, words)),
    ...teachersWords(copy, words),
    ...(copy.review ? [words.provisional] : []),
    ...copy.notes,
    ...(report.notJudged.length > 0
      ? [words.labelled(words.notJudged, report.notJudged.join(' '))]
      : []),
  ].map(oneLine);
}
