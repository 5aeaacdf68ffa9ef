import type { Book } from './book';
import { decide } from './decisions';
import { bookReport } from './rows';

/** Says that the teacher has seen every flagged copy. A doubt about whose it is stays. */
export function acceptAll(book: Book): Book {
  return bookReport(book)
    .copies.filter(({ review, state }) => review && state === 'graded')
    .reduce((last, { id }) => decide(last, id, { kind: 'reviewed' }), book);
}
