// A decision is kept with the copy, so that it follows it. It is kept with the pupil when it is
// hers alone: a score, or anything when she has no copy or shares one.
import { mismatch } from '@nsi/core';
import { BOOK_LIMITS, updated, type Book, type Decision, type KeptDecision } from './book';
import { digestOf } from './digest';
import { checkNumber, CRITERION, named, TASK } from './refusals';
import { seatAt, seatingOf, type Seat } from './seats';
import { weightsIn } from './settings';

/** Names one decision, or with no `name` all those of a kind. */
export interface DecisionKey {
  readonly kind: Decision['kind'];
  readonly name?: string;
}

type Edit = (decisions: readonly KeptDecision[]) => KeptDecision[];

/**
 * Takes a decision on a row of `bookReport`, or on a whole group if `id` is that of its copy.
 * `reviewed` also confirms the decisions that were taken on an earlier copy.
 */
export function decide(book: Book, id: string, decision: Decision): Book {
  return decideAt(book, seatAt(book, id), decision);
}

/**
 * Takes a decision on several rows. A group whose members are all there takes it as a group.
 * Points replace those that were given, and a comment is added to the one that stands.
 */
export function decideForAll(book: Book, ids: readonly string[], decision: Decision): Book {
  const { seats, wholes } = seatingOf(book);
  const chosen = ids.map((id) => seats.find((seat) => seat.id === id) ?? seatAt(book, id));
  const groups = wholes.filter(
    ({ mates }) => mates.length > 1 && mates.every(({ id }) => ids.includes(id)),
  );
  const isApart = ({ entry, pupil }: Seat): boolean =>
    !groups.some((group) => group.entry === entry) ||
    (pupil?.decisions ?? []).some((one) => fits(one, decision));
  return [...groups, ...chosen.filter(isApart)].reduce((last, seat) => {
    if (decision.kind !== 'comment') return decideAt(last, seat, decision);
    const said = decisionsAt(seat).find((one) => one.kind === 'comment')?.text ?? '';
    if (`\n${said}\n`.includes(`\n${decision.text}\n`)) return last;
    return decideAt(last, seat, { ...decision, text: `${said}\n${decision.text}`.trim() });
  }, book);
}

function decideAt(book: Book, seat: Seat, decision: Decision): Book {
  const on = seat.entry?.digest ?? null;
  const isReview = decision.kind === 'reviewed';
  const kept = { ...checked(book, decision), on, ...(isReview && { doubts: doubtsOf(seat) }) };
  const remove: Edit = (all) =>
    all.filter((one) => !fits(one, kept)).map((one) => (isReview ? { ...one, on } : one));
  const add: Edit = (all) => [...remove(all), kept];
  if (!seat.pupil) return edited(book, seat, add, remove, isReview);
  const isForCopy = seat.entry && (isReview || (seat.mates.length === 0 && kept.kind !== 'score'));
  return isForCopy ? edited(book, seat, add, remove, isReview) : edited(book, seat, undefined, add);
}

/** Takes back one decision, or all. A group's are taken back by the id of its copy. */
export function takeBack(book: Book, id: string, key?: DecisionKey): Book {
  const seat = seatAt(book, id);
  const wanted = key?.name === undefined ? key : { ...key, name: nameIn(book, key.kind, key.name) };
  const remove: Edit = (all) => all.filter((one) => wanted !== undefined && !fits(one, wanted));
  const isCopyHers = !seat.pupil || seat.mates.length === 0 || key?.kind === 'reviewed';
  return edited(book, seat, isCopyHers ? remove : undefined, remove);
}

/** The decisions that hold for a seat: the pupil's own, then her copy's. */
export function decisionsAt({ pupil, entry }: Pick<Seat, 'pupil' | 'entry'>): KeptDecision[] {
  const own = pupil?.decisions ?? [];
  const common = (entry?.decisions ?? []).filter((one) => !own.some((hers) => fits(one, hers)));
  return [...own, ...common];
}

/** Whether the teacher gave the whole mark, or has seen all that the grader now says of the copy. */
export function isSettled(seat: Seat): boolean {
  const now = doubtsOf(seat);
  return decisionsAt(seat).some(
    ({ kind, doubts = now }) =>
      kind === 'mark' || (kind === 'reviewed' && now.every((one) => doubts.includes(one))),
  );
}

function doubtsOf({ entry }: Seat): string[] {
  return (entry?.result?.notes ?? []).map((note) => digestOf(note).slice(0, 8));
}

function fits(decision: DecisionKey, { kind, name }: DecisionKey): boolean {
  return decision.kind === kind && (name === undefined || decision.name === name);
}

function edited(
  book: Book,
  seat: Seat,
  ofCopy: Edit | undefined,
  ofPupil: Edit,
  isForMates = false,
): Book {
  const ids = [seat.pupil, ...(isForMates ? seat.mates : [])].map((pupil) => pupil?.id);
  return {
    ...book,
    copies: updated(book.copies, seat.entry?.id, (entry) =>
      ofCopy ? { ...entry, decisions: ofCopy(entry.decisions) } : entry,
    ),
    pupils: book.pupils.map((pupil) =>
      ids.includes(pupil.id) ? { ...pupil, decisions: ofPupil(pupil.decisions) } : pupil,
    ),
  };
}

function weightIn(book: Book, kind: Decision['kind'], name: string): Book['exercise']['tasks'][0] {
  return kind === 'task'
    ? named(weightsIn(book), name, TASK)
    : named(book.settings.criteria, name, CRITERION);
}

function nameIn(book: Book, kind: Decision['kind'], name: string): string {
  return weightIn(book, kind, name).name;
}

function checked(book: Book, decision: Decision): Decision & { outOf?: number } {
  switch (decision.kind) {
    case 'task':
    case 'score': {
      const { name, points: outOf } = weightIn(book, decision.kind, decision.name);
      const points = checkNumber(name, decision.points, 0, outOf);
      return { kind: decision.kind, name, points, outOf };
    }
    case 'mark': {
      const { outOf } = book.settings;
      return { kind: 'mark', points: checkNumber('--mark', decision.points, 0, outOf), outOf };
    }
    case 'comment':
      return { kind: 'comment', text: checkComment(decision.text) };
    case 'reviewed':
      return { kind: 'reviewed' };
    default: {
      const kinds = 'task, score, mark, comment, reviewed';
      const expected = { fr: `un genre parmi ${kinds}`, en: `a kind among ${kinds}` };
      throw mismatch('bad-options', { fr: 'Décision', en: 'Decision' }, expected, decision);
    }
  }
}

function checkComment(text: string): string {
  const most = BOOK_LIMITS.comment;
  if (typeof text === 'string' && text.length <= most) return text;
  const expected = { fr: `${most} caractères au plus`, en: `at most ${most} characters` };
  throw mismatch('bad-options', { fr: 'Commentaire', en: 'Comment' }, expected, text);
}
