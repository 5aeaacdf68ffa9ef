import type { Report } from '../report';
import { checkReport } from './check-report';
import { classPage } from './class-page';
import { toCsv } from './csv';
import { toJson } from './plain-text';
import { pupilPage } from './pupil-page';
import { rosterOf } from './roster';

/** What `--out` writes, as `[name, content]`: a page for each pupil, the marks, the class page. */
export function* reportFiles(report: Report): Generator<[name: string, content: string]> {
  checkReport(report);
  const pupils = rosterOf(report);
  for (const pupil of pupils) yield [pupil.page, pupilPage(report, pupil)];
  yield ['results.json', toJson(report)];
  yield ['notes.csv', toCsv(report)];
  yield ['index.html', classPage(report, pupils)];
}
