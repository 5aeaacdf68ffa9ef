import type { Book } from '../book/book';
import { bookReport } from '../book/rows';
import type { Report } from '../report';
import { checkReport } from './check-report';
import { classPage } from './pages/class-page';
import { formatReport } from './formats';
import { classPrint, pupilPage } from './pages/pupil-page';
import { rosterOf } from './roster';
import { WORDS } from './words';

/** What `--out` writes, as `[name, content]`: a page for each pupil, the marks, the class page. */
export function* reportFiles(report: Report): Generator<[name: string, content: string]> {
  checkReport(report);
  yield* filesOf(report);
}

/** The same for a book, with the pupils' code, the alike copies, and one page to print them all. */
export function* bookFiles(book: Book): Generator<[name: string, content: string]> {
  yield* filesOf(bookReport(book), book);
}

function* filesOf(report: Report, book?: Book): Generator<[name: string, content: string]> {
  const pupils = rosterOf(report);
  for (const pupil of pupils) yield [pupil.page, pupilPage(report, pupil, book)];
  if (book) yield [WORDS[report.locale].printFile, classPrint(report, pupils, book)];
  yield ['results.json', formatReport(report, 'json')];
  yield ['notes.csv', formatReport(report, 'csv')];
  yield ['index.html', classPage(report, pupils, book)];
}
