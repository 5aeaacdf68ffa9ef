// Who is in the class, and who works with whom.
import { nameKey } from '../read/names';
import { BOOK_LIMITS, nextId, updated, type Book, type BookPupil, type ListedPupil } from './book';
import { grouped } from './links';
import { badPupil, checkCount, checkName } from './refusals';
import { findPupil, seatAt, seatNamed } from './seats';

const NO_GROUP = /^(-|aucun.*|sans groupe|(groupe )?par défaut|no groups?|default group)$/i;

/** Sets the class list; an empty one takes it back. A pupil who leaves it keeps her decisions. */
export function setClassList(book: Book, list: readonly ListedPupil[]): Book {
  const known = counterparts(list, book.pupils);
  const pupils: BookPupil[] = [];
  for (const given of list) {
    const former = known.get(given) ?? newPupil(given.name, [...book.pupils, ...pupils]);
    // A worksheet's group stays; an earlier list's gives way.
    const { group, ...rest } = former;
    const kept = former.moodleId !== undefined && group !== undefined ? former : rest;
    pupils.push({ ...kept, ...checked(given), listed: true });
  }
  const stayers = new Set(known.values());
  const leavers = book.pupils.filter((pupil) => !stayers.has(pupil));
  return withPupils(book, [...pupils, ...leavers.map((pupil) => ({ ...pupil, listed: false }))]);
}

/**
 * Learns the numbers and groups of a Moodle worksheet's participants. They all join a book that has
 * no class list; one that has a list takes only its own pupils, as a course may hold other classes.
 */
export function addParticipants(book: Book, participants: readonly ListedPupil[]): Book {
  const known = counterparts(participants, book.pupils);
  const hasList = book.pupils.some(({ listed }) => listed);
  let pupils = book.pupils;
  for (const given of participants) {
    const former = known.get(given);
    const fields = checked(given);
    if (former)
      pupils = updated(pupils, former.id, (one) => ({ ...one, ...fields, name: one.name }));
    else if (!hasList) pupils = [...pupils, { ...newPupil(given.name, pupils), ...fields }];
  }
  return withPupils(book, pupils);
}

/**
 * Says whose a copy is, whatever its name: one pupil's, or a group's. `id` is the copy's or that of
 * a row that has it. No names takes this back. With a class list, every name must be on it.
 */
export function assignCopy(book: Book, id: string, names: readonly string[]): Book {
  const { entry, label } = seatAt(book, id);
  if (!entry) throw badPupil(`« ${label} » n’a pas de copie.`, `"${label}" has no copy.`);
  const hasList = book.pupils.some(({ listed }) => listed);
  let pupils: BookPupil[] = book.pupils.map(({ copy, ...rest }) =>
    copy === undefined || copy === entry.id ? rest : { ...rest, copy },
  );
  for (const name of names) {
    // Copies are left out of the list's search: one that is to be settled often has the very name.
    const found = hasList ? undefined : seatNamed(book, name);
    const listed = hasList ? seatAt(book, findPupil({ ...book, copies: [] }, name)) : undefined;
    const seat =
      listed ?? (found?.isWhole || found?.seat.entry !== entry ? found?.seat : undefined);
    const isKnown = seat?.pupil !== undefined || seat?.mates.length === 0;
    const pupil = seat?.pupil ?? {
      ...newPupil(isKnown ? seat.name : name, pupils),
      ...(isKnown && seat.moodleId !== undefined && { moodleId: seat.moodleId }),
    };
    pupils = updated(seat?.pupil ? pupils : [...pupils, pupil], pupil.id, (one) => ({
      ...one,
      copy: entry.id,
    }));
  }
  return withPupils(book, pupils);
}

/** Pairs newcomers with known pupils: by Moodle's number, then by name, homonyms in order. */
function counterparts(
  comers: readonly ListedPupil[],
  pupils: readonly BookPupil[],
): Map<ListedPupil, BookPupil> {
  const pairs = new Map<ListedPupil, BookPupil>();
  for (const keyOf of [
    ({ moodleId }: ListedPupil) => moodleId ?? '',
    ({ name }: ListedPupil) => nameKey(name),
  ]) {
    const taken = new Set(pairs.values());
    const known = grouped(
      pupils.filter((pupil) => !taken.has(pupil)),
      keyOf,
    );
    for (const [key, come] of grouped(
      comers.filter((comer) => !pairs.has(comer)),
      keyOf,
    )) {
      const there = known.get(key) ?? [];
      // The order tells homonyms apart only from one class list to the next.
      const isSameList = there.every(({ listed }) => listed) && come.every((one) => !one.moodleId);
      if (come.length !== there.length || (come.length > 1 && !isSameList)) continue;
      for (const [index, comer] of come.entries()) {
        const [a, b] = [comer.moodleId, there[index].moodleId];
        if (a === undefined || b === undefined || a === b) pairs.set(comer, there[index]);
      }
    }
  }
  return pairs;
}

function checked({ name, moodleId, group }: ListedPupil): ListedPupil {
  return {
    name: checkName(name),
    ...(moodleId && { moodleId: checkName(moodleId) }),
    ...(group && !NO_GROUP.test(group) && { group: checkName(group) }),
  };
}

function newPupil(name: string, others: readonly BookPupil[]): BookPupil {
  return { id: nextId('p', others), name: checkName(name), listed: false, decisions: [] };
}

/** Forgets the pupils of whom nothing is known but the name. */
function withPupils(book: Book, all: readonly BookPupil[]): Book {
  const hasList = all.some(({ listed }) => listed);
  const pupils = all.filter(
    ({ listed, moodleId, copy, decisions }) =>
      listed || copy !== undefined || decisions.length > 0 || (!hasList && moodleId !== undefined),
  );
  checkCount(pupils.length, BOOK_LIMITS.pupils, 'élèves', 'pupils');
  return { ...book, pupils };
}
