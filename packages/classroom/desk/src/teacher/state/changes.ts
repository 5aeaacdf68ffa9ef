// What tells two versions of a book apart, as she sees it.
import { bookReport, type Book, type BookRow } from '@nsi/grader';
import { decimal, t } from '../../ui/language';

const MAX_LINES = 6;

const rowsOf = (book?: Book): Map<string, BookRow> =>
  new Map(book && bookReport(book).copies.map((row) => [`${row.id} ${row.label}`, row]));

const markOf = ({ mark = null }: Partial<BookRow> = {}): string =>
  mark === null ? '–' : decimal(mark);

function commentChange(before = '', after = ''): string[] {
  if (before === after) return [];
  if (!after) return [t('commentaire retiré', 'comment removed')];
  if (!before) return [t('commentaire ajouté', 'comment added')];
  return [t('commentaire remplacé', 'comment replaced')];
}

/** A line for each pupil whose mark or comment is not the same. */
export function changesOf(before?: Book, after?: Book): string[] {
  const [were, are] = [rowsOf(before), rowsOf(after)];
  const lines = [...new Map([...were, ...are])].flatMap(([key, { label }]) => {
    const [was, is] = [were.get(key), are.get(key)];
    const mark = markOf(was) === markOf(is) ? [] : [`${markOf(was)} → ${markOf(is)}`];
    const what = [...mark, ...commentChange(was?.comment, is?.comment)].join(', ');
    return what ? t(`${label} : ${what}`, `${label}: ${what}`) : [];
  });
  const rest = lines.length - MAX_LINES;
  if (rest <= 1) return lines;
  return [...lines.slice(0, MAX_LINES), t(`… et ${rest} autres`, `… and ${rest} more`)];
}
