// The rows of a book: one for each pupil, and one for each copy that is nobody's.
import { nameKey, wordsOf } from '../read/names';
import { oneLine } from '../plain-text';
import type { Book, BookCopy, BookPupil } from './book';
import { linksOf } from './links';
import { grouped, groupKey } from './lookup';
import { badPupil } from './refusals';
import { bySurname } from './surname';

export interface Seat {
  /** The pupil's id, or else the copy's. */
  readonly id: string;
  readonly name: string;
  /** No other seat has it. */
  readonly label: string;
  readonly moodleId?: string;
  readonly pupil?: BookPupil;
  readonly entry?: BookCopy;
  /** The other pupils whose copy it is. */
  readonly mates: readonly BookPupil[];
  readonly candidates: readonly BookCopy[];
  /** The candidate that only awaits the teacher's yes. */
  readonly proposed?: BookCopy;
}

interface Seating {
  readonly seats: readonly Seat[];
  /** Each copy as a whole, with all its pupils as `mates`. */
  readonly wholes: readonly Seat[];
  /** The copies whose pupil was given another. */
  readonly unused: readonly BookCopy[];
  readonly labelOf: (entry: BookCopy) => string;
}

export function seatingOf(book: Book): Seating {
  const links = [...linksOf(book)];
  const owners = grouped(links, ([, { entry }]) => entry?.id ?? '');
  const borne = new Set(links.map(([, { own }]) => own));
  const wholes = book.copies.map((entry) => {
    const { name, moodleId } = entry.copy;
    const mates = (owners.get(entry.id) ?? []).map(([pupil]) => pupil);
    return { id: entry.id, name, label: oneLine(name), moodleId, entry, mates, candidates: [] };
  });
  const numbers = new Set(links.map(([, { moodleId }]) => moodleId));
  const ofPupils = links.map(([pupil, { entry, own, candidates, proposed, ...link }]) => {
    const mates = (owners.get(entry?.id ?? '') ?? []).flatMap(([one]) =>
      one === pupil ? [] : one,
    );
    // A copy's number is hers only if it is nobody else's, and the copy bears her name or is hers alone.
    const hers = (own ?? (mates.length === 0 ? entry : undefined))?.copy.moodleId;
    const moodleId = link.moodleId ?? (numbers.has(hers) ? undefined : hers);
    return { id: pupil.id, name: pupil.name, moodleId, pupil, entry, mates, candidates, proposed };
  });
  const nobodys = wholes.filter(({ mates }) => mates.length === 0);
  const others = [
    ...ofPupils.filter(({ pupil }) => !pupil.listed),
    ...nobodys.filter(({ entry }) => !borne.has(entry)),
  ];
  const seats = labelled([
    ...ofPupils.filter(({ pupil }) => pupil.listed),
    ...others.sort(bySurname),
  ]);
  const labels = new Map(seats.map(({ id, label }) => [id, label]));
  return {
    seats,
    wholes,
    unused: nobodys.map(({ entry }) => entry).filter((entry) => borne.has(entry)),
    labelOf: ({ id, copy }) => labels.get(id) ?? oneLine(copy.name),
  };
}

/** Homonyms are told apart by Moodle's number, or else by their id in the book. */
function labelled(seats: readonly Omit<Seat, 'label'>[]): Seat[] {
  const namesakes = grouped(seats, ({ name }) => nameKey(name) || name);
  return seats.map((seat) => {
    const all = namesakes.get(nameKey(seat.name) || seat.name) ?? [];
    const hasOwnNumber = all.every((one) => one === seat || one.moodleId !== seat.moodleId);
    const tag = hasOwnNumber ? (seat.moodleId ?? seat.id) : seat.id;
    return { ...seat, label: oneLine(all.length > 1 ? `${seat.name} (${tag})` : seat.name) };
  });
}

export function seatAt(book: Book, id: string): Seat {
  const { seats, wholes } = seatingOf(book);
  const seat = [...seats, ...wholes].find((one) => one.id === id);
  if (seat) return seat;
  throw badPupil(`Aucun élève n’a l’identifiant ${id}.`, `No pupil has the id ${id}.`);
}

/**
 * The seat that a name fits, in any case and order: a pupil's, then a group's or a copy's, then
 * part of a pupil's. `isWhole` is false for a part. A name that fits several is refused.
 */
export function seatNamed(book: Book, name: string): { seat: Seat; isWhole: boolean } | undefined {
  const { seats, wholes } = seatingOf(book);
  const [key, words] = [nameKey(name), wordsOf(name)];
  const isIt = (text: string): boolean => (key === '' ? text === name : nameKey(text) === key);
  const sole = (whole: Seat): Seat =>
    (whole.mates.length === 1 ? seats.find(({ entry }) => entry === whole.entry) : whole) ?? whole;
  const isGroup = ({ group, team }: BookPupil): boolean =>
    [group, team].some((one) => one !== undefined && groupKey(one) === groupKey(name));
  const hasWords = (seat: Seat): boolean =>
    words.length > 0 && words.every((word) => wordsOf(seat.name).includes(word));
  const tiers = [
    seats.filter((seat) => isIt(seat.name) || isIt(seat.label)),
    wholes.filter((whole) => isIt(whole.name)).map(sole),
    wholes.filter(({ mates }) => mates.some(isGroup)).map(sole),
    seats.filter(hasWords),
  ];
  const found = tiers.find((tier) => tier.length > 0);
  if (!found) return undefined;
  if (found.length === 1) return { seat: found[0], isWhole: found !== tiers.at(-1) };
  const labels = found.map((seat) =>
    (seat.pupil ?? seat.mates.length === 0) ? seat.label : seat.mates[0].name,
  );
  const quoted = labels.map((label) => `"${label}"`).join(', ');
  throw badPupil(
    `« ${oneLine(name)} » désigne plusieurs élèves. Écrivez l’un de ces noms en entier : ${quoted}.`,
    `"${oneLine(name)}" fits several pupils. Write one of these names in full: ${quoted}.`,
    { labels },
  );
}

/** The id that `decide` takes, for a pupil's, a group's or a copy's name. Throws `bad-pupil`. */
export function findPupil(book: Book, name: string): string {
  const found = seatNamed(book, name);
  if (found) return found.seat.id;
  const words = wordsOf(name);
  const near = seatingOf(book)
    .seats.filter((seat) => wordsOf(seat.name).some((word) => words.includes(word)))
    .slice(0, 5)
    .map(({ label }) => `"${label}"`)
    .join(', ');
  throw badPupil(
    `Aucun élève du carnet ne s’appelle « ${oneLine(name)} ».${near && ` Noms voisins : ${near}.`}`,
    `No pupil in the book is called "${oneLine(name)}".${near && ` Near names: ${near}.`}`,
  );
}
