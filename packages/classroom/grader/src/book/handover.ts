// When a copy changes hands, what was decided for one pupil does not pass to another unseen.
import { updated, type Book, type BookCopy, type BookPupil } from './book';
import { decisionsAt } from './decisions';
import { linksOf } from './links';
import { sole } from './lookup';

/**
 * What was decided on a copy that was one pupil's alone becomes her own, once others join her or
 * she is given another. If the copy goes to others instead, it goes too, to be confirmed.
 */
export function handedOver(before: Book, after: Book): Book {
  const decided = after.copies.filter(({ decisions }) => decisions.length > 0);
  if (decided.length === 0) return after;
  const [former, links] = [[...linksOf(before)], [...linksOf(after)]];
  return decided.reduce((book, entry) => {
    const had = former.filter(([, link]) => link.entry?.id === entry.id).map(([{ id }]) => id);
    const owners = links.filter(([, link]) => link.entry === entry).map(([{ id }]) => id);
    // A copy that was nobody's stood for the pupil whose name it bears.
    const found = links.find(([{ id }, { own }]) =>
      had.length === 0 ? own === entry : id === sole(had),
    );
    if (!found || sole(owners) === found[0].id) return book;
    const [holder, { own }] = found;
    const isStillHers = owners.length === 0 ? own === entry : owners.includes(holder.id);
    if (isStillHers) return madeHers(book, holder, entry);
    return owners.length > 0 ? unconfirmed(book, entry) : book;
  }, after);
}

/** That the copy has been seen holds for whoever has it. */
function madeHers(book: Book, { id }: BookPupil, entry: BookCopy): Book {
  const seen = entry.decisions.filter(({ kind }) => kind === 'reviewed');
  return {
    ...book,
    pupils: updated(book.pupils, id, (pupil) => ({
      ...pupil,
      decisions: decisionsAt({ pupil, entry }).filter((one) => !seen.includes(one)),
    })),
    copies: updated(book.copies, entry.id, (one) => ({ ...one, decisions: seen })),
  };
}

function unconfirmed(book: Book, entry: BookCopy): Book {
  const decisions = entry.decisions.map((one) =>
    one.kind === 'reviewed' ? one : { ...one, on: null },
  );
  return { ...book, copies: updated(book.copies, entry.id, (one) => ({ ...one, decisions })) };
}
