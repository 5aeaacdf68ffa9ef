// Feedback as plain text, for the formats that have no layout.
import type { CopyReport, Report, TaskReport } from '../report';
import { oneLine, printable } from './plain-text';
import { fraction, WORDS, type Words } from './words';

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
export function summaryOf(report: Report, copy: CopyReport): string[] {
  const words = WORDS[report.locale];
  return [
    words.labelled(report.title, fraction(copy.mark, copy.outOf, words)),
    ...(copy.review ? [words.provisional] : []),
    ...copy.notes,
    ...(report.notJudged.length > 0
      ? [words.labelled(words.notJudged, report.notJudged.join(' '))]
      : []),
  ].map(oneLine);
}
