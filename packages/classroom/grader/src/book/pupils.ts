// Who is in the class: its list, and Moodle's participants.
import { BOOK_LIMITS, nextId, type Book, type BookPupil, type ListedPupil } from './book';
import { digestOf } from './digest';
import { handedOver } from './handover';
import { sameAmong, sole } from './lookup';
import { badPupil, checkCount, checkName } from './refusals';
import { bySurname } from './surname';

/**
 * Sets the class list. An empty one takes it back, with what a worksheet taught. A pupil who leaves
 * the list stays in the book if anything was decided about her.
 */
export function setClassList(book: Book, list: readonly ListedPupil[]): Book {
  checkCount(list.length, BOOK_LIMITS.pupils, 'élèves', 'pupils');
  const known = counterparts(list, book.pupils);
  const namesakes = sameAmong(list);
  const pupils: BookPupil[] = [];
  for (const given of list) {
    const former = known.get(given) ?? newPupil(given.name, [...book.pupils, ...pupils]);
    const others = namesakes(given.name).filter((other) => other !== given);
    const hint = given.details?.find((cell) => !others.some((one) => one.details?.includes(cell)));
    pupils.push({
      ...without(former, 'group', 'traits', 'hint'),
      ...checked(given),
      ...(given.details?.length && { traits: traitsOf(given) }),
      ...(others.length > 0 && hint && { hint: checkName(hint.slice(0, BOOK_LIMITS.name)) }),
      listed: true,
    });
  }
  const stayers = new Set(known.values());
  const leavers = book.pupils.filter((pupil) => !stayers.has(pupil) && isDecidedOn(pupil));
  pupils.push(...leavers.map((pupil) => ({ ...pupil, listed: false })));
  if (list.length > 0) return addParticipants(withPupils(book, pupils), book.participants ?? []);
  const untaught = pupils.map((pupil) => without(pupil, 'team'));
  return withPupils(without(book, 'participants'), untaught);
}

/** Adds a pupil to the class list, at her surname's place. Throws `bad-pupil` if the name is on it. */
export function enrol(book: Book, name: string): Book {
  const namesakes = sameAmong(book.pupils)(checkName(name));
  const taken = namesakes.find(({ listed }) => listed)?.name;
  if (taken) throw badPupil(`« ${taken} » est déjà dans la liste.`, `"${taken}" is on the list.`);
  const pupil = { ...(sole(namesakes) ?? newPupil(name, book.pupils)), listed: true };
  const others = book.pupils.filter(({ id }) => id !== pupil.id);
  const next = others.findIndex((one) => !one.listed || bySurname(one, pupil) > 0);
  const pupils = others.toSpliced(next < 0 ? others.length : next, 0, pupil);
  return addParticipants(withPupils(book, pupils), book.participants ?? []);
}

/**
 * Learns the numbers and teams of a Moodle worksheet's participants, in place of an earlier one's.
 * They all join a book that has no class list; one that has a list takes only its own pupils, as a
 * course may hold other classes.
 */
export function addParticipants(book: Book, given: readonly ListedPupil[]): Book {
  if (given.length === 0) return book;
  const participants = given.map(checked);
  const [inBook, inMoodle] = [sameAmong(book.pupils), sameAmong(participants)];
  const hasList = book.pupils.some(({ listed }) => listed);
  const pupils = new Map(book.pupils.map((one) => [one.id, without(one, 'moodleId', 'team')]));
  for (const { name, moodleId, group } of participants) {
    const namesakes = inBook(name);
    const former =
      sole(namesakes.filter((one) => moodleId !== undefined && one.moodleId === moodleId)) ??
      (sole(inMoodle(name)) && sole(namesakes));
    if (!former && hasList) continue;
    const pupil = pupils.get(former?.id ?? '') ?? newPupil(name, [...pupils.values()]);
    pupils.set(pupil.id, {
      ...pupil,
      ...(moodleId && { moodleId }),
      ...(group && { team: group }),
    });
  }
  return handedOver(book, withPupils({ ...book, participants }, [...pupils.values()]));
}

/** Pairs a list's pupils with those of the book: by name, and homonyms by the rest of their rows. */
function counterparts(
  list: readonly ListedPupil[],
  pupils: readonly BookPupil[],
): Map<ListedPupil, BookPupil> {
  const listed = pupils.filter((pupil) => pupil.listed);
  const isUnchanged = (one: ListedPupil, at: number): boolean =>
    checkName(one.name) === listed[at].name &&
    one.group === listed[at].group &&
    traitsOf(one).join() === (listed[at].traits ?? []).join();
  if (list.length === listed.length && list.every(isUnchanged)) {
    return new Map(list.map((one, at) => [one, listed[at]]));
  }
  const [inBook, inList] = [sameAmong(pupils), sameAmong(list)];
  const pairs = list.flatMap((comer) => {
    const [there, come] = [inBook(comer.name), inList(comer.name)];
    if (there.length === 1 && come.length === 1) return [[comer, there[0]] as const];
    // Only a cell that no homonym has, in either list, tells who she is.
    const hers = traitsOf(comer).filter((trait) =>
      sole(come.filter((one) => traitsOf(one).includes(trait))),
    );
    const holders = hers.flatMap(
      (trait) => sole(there.filter((one) => one.traits?.includes(trait))) ?? [],
    );
    return [...new Set(holders)].map((former) => [comer, former] as const);
  });
  return new Map(
    pairs.filter(([comer, former]) => sole(pairs.filter(([a, b]) => a === comer || b === former))),
  );
}

/** A row may hold an address or worse, so the book keeps only enough to know it again. */
function traitsOf({ details = [] }: ListedPupil): string[] {
  return details.map((cell) => digestOf(cell).slice(0, 8));
}

function checked({ name, moodleId, group }: ListedPupil): ListedPupil {
  return {
    name: checkName(name),
    ...(moodleId && { moodleId: checkName(moodleId) }),
    ...(group && { group: checkName(group) }),
  };
}

export function without<Item extends object>(item: Item, ...keys: (keyof Item)[]): Item {
  const kept = Object.entries(item).filter(([key]) => !keys.includes(key as keyof Item));
  return Object.fromEntries(kept) as Item;
}

export function newPupil(name: string, others: readonly BookPupil[]): BookPupil {
  return { id: nextId('p', others), name: checkName(name), listed: false, decisions: [] };
}

function isDecidedOn({ copy, decisions }: BookPupil): boolean {
  return copy !== undefined || decisions.length > 0;
}

/** Forgets the pupils of whom nothing is known but the name. */
export function withPupils(book: Book, all: readonly BookPupil[]): Book {
  const hasList = all.some(({ listed }) => listed);
  const pupils = all.filter(
    (pupil) => pupil.listed || isDecidedOn(pupil) || (!hasList && pupil.moodleId !== undefined),
  );
  checkCount(pupils.length, BOOK_LIMITS.pupils, 'élèves', 'pupils');
  return { ...book, pupils };
}
