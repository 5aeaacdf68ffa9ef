// The teacher's word on whose a copy is.
import { updated, type Book, type BookCopy, type BookPupil } from './book';
import { handedOver } from './handover';
import { linksOf } from './links';
import { newPupil, without, withPupils } from './pupils';
import { badPupil } from './refusals';
import { findPupil, seatAt, seatNamed, type Seat } from './seats';

/** Gives each pupil the copy that is proposed for her: to all, or to the rows of these ids. */
export function confirmCopies(book: Book, ids?: readonly string[]): Book {
  const pupils = [...linksOf(book)].map(([pupil, { proposed }]) =>
    proposed && (ids?.includes(pupil.id) ?? true) ? { ...pupil, copy: proposed.id } : pupil,
  );
  return handedOver(book, { ...book, pupils });
}

/** Says that a row's copy is not that pupil's, nor any that was proposed. Her mates keep it. */
export function leaveCopy(book: Book, id: string): Book {
  const { entry, candidates } = seatAt(book, id);
  const ids = (entry ? [entry] : candidates).map((one) => one.id);
  if (ids.length === 0) return book;
  const pupils = updated(book.pupils, id, (pupil) => ({
    ...without(pupil, 'copy'),
    refused: [...new Set([...(pupil.refused ?? []), ...ids])],
  }));
  return withPupils(book, pupils);
}

/** New copies change what most files share, but take nobody's copy away. */
export function keepLinks(before: Book, after: Book): Book {
  const former = linksOf(before);
  const pupils = [...linksOf(after)].map(([pupil, { entry }]) => {
    const copy = former.get(pupil)?.entry?.id;
    return entry || copy === undefined ? pupil : { ...pupil, copy };
  });
  return { ...after, pupils };
}

/**
 * Says whose a copy is, whatever its name: these pupils', and nobody else's. `id` is the copy's or
 * that of a row that has it. No names takes this back. With a class list, every name must be on it.
 */
export function assignCopy(book: Book, id: string, names: readonly string[]): Book {
  const { entry, label } = seatAt(book, id);
  if (!entry) throw badPupil(`« ${label} » n’a pas de copie.`, `"${label}" has no copy.`);
  let pupils = withoutChoiceOf(entry.id, book.pupils);
  for (const name of names) {
    const seat = seatToGive(book, name, entry);
    const pupil = seat?.pupil ?? {
      ...newPupil(seat?.name ?? name, pupils),
      ...(seat?.moodleId !== undefined && { moodleId: seat.moodleId }),
    };
    pupils = updated(seat?.pupil ? pupils : [...pupils, pupil], pupil.id, (one) => ({
      ...one,
      copy: entry.id,
    }));
  }
  const given = withPupils(book, pupils);
  if (names.length === 0) return given;
  const others = [...linksOf(given)].filter(
    ([one, link]) => link.entry?.id === entry.id && one.copy !== entry.id,
  );
  const alone = others.reduce((last, [one]) => leaveCopy(last, one.id), given);
  return handedOver(book, alone);
}

/** The pupil of that name, if the book knows her. `Dupont` is not the copy `dupont_martin`. */
function seatToGive(book: Book, name: string, entry: BookCopy): Seat | undefined {
  // A copy that is to be settled often has the very name, so a list is searched without them.
  if (book.pupils.some(({ listed }) => listed)) {
    return seatAt(book, findPupil({ ...book, copies: [] }, name));
  }
  const { seat, isWhole = false } = seatNamed(book, name) ?? {};
  if (seat?.pupil) return seat;
  return seat?.mates.length === 0 && (isWhole || seat.entry !== entry) ? seat : undefined;
}

/** The pupils, none of whom was given or refused that copy any more. */
export function withoutChoiceOf(id: string, pupils: readonly BookPupil[]): BookPupil[] {
  return pupils.map(({ copy, refused = [], ...rest }) => {
    const others = refused.filter((one) => one !== id);
    return {
      ...rest,
      ...(copy !== undefined && copy !== id && { copy }),
      ...(others.length > 0 && { refused: others }),
    };
  });
}
