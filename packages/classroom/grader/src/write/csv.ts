import type { Locale } from '@nsi/core';
import { stringify } from 'csv-stringify/browser/esm/sync';
import type { Year, YearCell } from '../book/year';
import type { Report } from '../report';
import { oneLine } from '../plain-text';
import { rosterOf, settingsOf, taskIds, taskOf, type Pupil } from './roster';
import { WORDS } from './words';

/** The marks as French spreadsheets open them, whatever the language of the headings. */
export function toCsv(report: Report): string {
  const words = WORDS[report.locale];
  const { number } = WORDS.fr;
  const ids = taskIds(report);
  const criteria = settingsOf(report)?.criteria.map(({ name }) => oneLine(name));
  const cell = (value: number | null | undefined): string =>
    typeof value === 'number' ? number(value) : '';
  const ofBook = (pupil: Pupil): string[] => [
    ...(pupil.criteria ?? []).map(({ points }) => (points === null ? words.toDo : number(points))),
    cell(pupil.autoMark),
    oneLine(pupil.comment ?? ''),
  ];
  const provisional = ({ review, mark }: Pupil): string[] =>
    review && mark !== null ? [words.provisional] : [];
  const rows = rosterOf(report).map((pupil) => [
    pupil.label,
    cell(pupil.mark),
    number(pupil.outOf),
    ...ids.map((id) => cell(taskOf(pupil, id)?.points)),
    ...(criteria ? ofBook(pupil) : []),
    pupil.review ? words.yes : '',
    oneLine(
      [
        ...(pupil.state === 'absent' ? [words.absent] : []),
        ...provisional(pupil),
        ...pupil.notes,
      ].join(' '),
    ),
  ]);
  const header = [
    ...[words.name, words.mark, words.outOf, ...ids],
    ...(criteria ? [...criteria, words.autoMark, words.comment] : []),
    ...[words.toReview, words.notes],
  ];
  return csvOf([header, ...rows]);
}

/** The year's table in the same form. `titles` name its books. */
export function yearCsv(year: Year, titles: readonly string[], locale: Locale): string {
  const words = WORDS[locale];
  const { number } = WORDS.fr;
  const cell = (value: YearCell | null): string =>
    typeof value === 'string' ? words[value] : value === null ? '' : number(value);
  const headings = year.columns.map(({ outOf }, at) => `${oneLine(titles[at])} / ${number(outOf)}`);
  return csvOf([
    [words.name, ...headings, `${words.mean} / ${number(year.outOf)}`],
    ...year.rows.map(({ label, cells, mean }) => [label, ...[...cells, mean].map(cell)]),
  ]);
}

function csvOf(rows: string[][]): string {
  return stringify(rows, {
    bom: true,
    delimiter: ';',
    record_delimiter: 'windows',
    escape_formulas: true,
    // LibreOffice may be set to split at commas too.
    quoted_match: /,/,
  });
}
