import { stringify } from 'csv-stringify/sync';
import type { Report } from '../report';
import { oneLine } from './plain-text';
import { rosterOf, taskIds } from './roster';
import { WORDS } from './words';

/** The marks as French spreadsheets open them, whatever the language of the headings. */
export function toCsv(report: Report): string {
  const words = WORDS[report.locale];
  const { number } = WORDS.fr;
  const ids = taskIds(report);
  const rows = rosterOf(report).map(({ label, mark, outOf, tasks, review, notes }) => [
    label,
    mark === null ? '' : number(mark),
    number(outOf),
    ...ids.map((_, index) => (index < tasks.length ? number(tasks[index].points) : '')),
    review ? words.yes : '',
    oneLine(notes.join(' ')),
  ]);
  const header = [words.name, words.mark, words.outOf, ...ids, words.toReview, words.notes];
  return stringify([header, ...rows], {
    bom: true,
    delimiter: ';',
    record_delimiter: 'windows',
    escape_formulas: true,
    // LibreOffice may be set to split at commas too.
    quoted_match: /,/,
  });
}
