// Who is in the class, and who works with whom.
import { nameKey } from '../read/names';
import {
  BOOK_LIMITS,
  nextId,
  updated,
  type Book,
  type BookCopy,
  type BookPupil,
  type Decision,
  type ListedPupil,
} from './book';
import { decisionsAt } from './decisions';
import { grouped, nearestAmong } from './links';
import { badPupil, checkCount, checkName } from './refusals';
import { findPupil, seatAt, seatNamed, type Seat } from './seats';

const NO_GROUP = /^(-|aucun.*|sans groupe|(groupe )?par défaut|no groups?|default group)$/i;

/**
 * Sets the class list. An empty one takes it back, with what a worksheet taught. A pupil who leaves
 * the list stays in the book if anything was decided about her.
 */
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
  const leavers = book.pupils.filter((pupil) => !stayers.has(pupil) && isDecidedOn(pupil));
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
  let { pupils, copies } = { ...book, pupils: withoutChoiceOf(entry.id, book.pupils) };
  for (const name of names) {
    const seat = seatToGive(book, name, entry);
    const pupil = seat?.pupil ?? {
      ...newPupil(seat?.name ?? name, pupils),
      ...(seat?.moodleId !== undefined && { moodleId: seat.moodleId }),
    };
    // Her scores were kept with the copy that was hers alone, but they are no group's.
    const hers = seat?.mates.length === 0 ? seat.entry : undefined;
    const scores =
      seat && hers ? decisionsAt(seat).filter(isScore) : pupil.decisions.filter(isScore);
    const decisions = [...pupil.decisions.filter((one) => !isScore(one)), ...scores];
    pupils = updated(seat?.pupil ? pupils : [...pupils, pupil], pupil.id, (one) => ({
      ...one,
      copy: entry.id,
      decisions,
    }));
    copies = updated(copies, hers?.id, (one) => ({
      ...one,
      decisions: one.decisions.filter((kept) => !isScore(kept)),
    }));
  }
  return withPupils({ ...book, copies }, pupils);
}

const isScore = ({ kind }: Decision): boolean => kind === 'score';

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

/** The pupils, none of whom was given that copy any more. */
export function withoutChoiceOf(id: string, pupils: readonly BookPupil[]): BookPupil[] {
  return pupils.map(({ copy, ...rest }) =>
    copy === undefined || copy === id ? rest : { ...rest, copy },
  );
}

/** Pairs newcomers with known pupils: by Moodle's number, by name, then by a name within another. */
function counterparts(
  comers: readonly ListedPupil[],
  pupils: readonly BookPupil[],
): Map<ListedPupil, BookPupil> {
  const pairs = new Map<ListedPupil, BookPupil>();
  const pairBy = (
    ofComer: (one: ListedPupil) => string,
    ofPupil: (one: BookPupil) => string = ofComer,
  ): void => {
    const taken = new Set(pairs.values());
    const known = grouped(
      pupils.filter((pupil) => !taken.has(pupil)),
      ofPupil,
    );
    for (const [key, come] of grouped(
      comers.filter((comer) => !pairs.has(comer)),
      ofComer,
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
  };
  const nearest = nearestAmong(pupils);
  pairBy(({ moodleId }) => moodleId ?? '');
  pairBy(({ name }) => nameKey(name));
  pairBy(
    ({ name }) =>
      nearest(name)
        .map(({ id }) => id)
        .join(),
    ({ id }) => id,
  );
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

function isDecidedOn({ copy, decisions }: BookPupil): boolean {
  return copy !== undefined || decisions.length > 0;
}

/** Forgets the pupils of whom nothing is known but the name. */
function withPupils(book: Book, all: readonly BookPupil[]): Book {
  const hasList = all.some(({ listed }) => listed);
  const pupils = all.filter(
    (pupil) => pupil.listed || isDecidedOn(pupil) || (!hasList && pupil.moodleId !== undefined),
  );
  checkCount(pupils.length, BOOK_LIMITS.pupils, 'élèves', 'pupils');
  return { ...book, pupils };
}
