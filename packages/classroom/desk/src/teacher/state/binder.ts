// The assignment that is open. A change is a function, so that it can be made again on another tab's work.
import { bookReport, type Book, type BookReport } from '@nsi/grader';
import { computed, effect, signal } from '@preact/signals';
import { t } from '../../ui/language';
import { changesOf } from './changes';
import { askToOpen, atRisk } from './lock';
import { complain, message, tell } from './messages';
import { addressOf, go, route, type Tab } from './route';
import * as shelf from './shelf';
import type { Binder, Edit } from './shelf';

/** What most screens are drawn from. */
export interface Opened {
  readonly book: Book;
  readonly report: BookReport;
}

const MAX_UNDO = 100;

export const binder = signal<Binder | undefined>(undefined);
export const book = computed(() => binder.value?.book);
export const report = computed(() => book.value && bookReport(book.value));

const history = signal<readonly { readonly before: Binder; readonly subject?: string }[]>([]);
export const canUndo = computed(() => history.value.length > 0);

/** The changes that are on screen and not yet stored. */
let pending: Edit[] = [];
/** Reads and writes go one at a time. */
let queue: Promise<unknown> = Promise.resolve();
export const writes = signal(0);

function inTurn<T>(work: () => Promise<T>): Promise<T> {
  const done = queue.then(work, work);
  queue = done;
  return done;
}

/** One that is only being looked at is stored at its first change. */
export async function openNew(
  fields: Pick<Binder, 'name'> & Partial<Binder>,
  tab: Tab,
  { isKept = true } = {},
): Promise<void> {
  await inTurn(async () => {
    await storePending();
    const now = Date.now();
    const made = { id: shelf.newId(), isFiled: false, createdAt: now, changedAt: now, ...fields };
    binder.value = made;
    forget();
    go(addressOf(tab, undefined, made.id));
  });
  if (isKept) amend((same) => same);
}

/** Resolves to whether it is open. */
export function openStored(id: string, tab: Tab): Promise<boolean> {
  go(addressOf(tab, undefined, id));
  return inTurn(follow).then(() => binder.value?.id === id);
}

/** All that is kept, once what is under way has been stored. */
export const everyBinder = (): Promise<Binder[]> => inTurn(shelf.allBinders);

const stamp =
  (edit: Edit): Edit =>
  (before) => {
    const after = { ...edit(before), changedAt: Date.now() };
    return after.book === before.book ? after : { ...after, isFiled: false };
  };

/** Amends any binder, open or not. */
export function alter(id: string, edit: Edit): Promise<void> {
  writes.value++;
  return inTurn(async () => {
    if (binder.value?.id === id) {
      amend(edit);
      return;
    }
    const stored = await shelf.readBinder(id);
    if (stored) await shelf.writeBinder(stamp(edit)(stored), stamp(edit));
  }).finally(() => writes.value--);
}

/** A change that is not the teacher's to undo. If it throws, nothing has changed. */
export function amend(edit: Edit): void {
  const stamped = stamp(edit);
  if (!binder.value) return;
  binder.value = stamped(binder.value);
  if (pending.push(stamped) > 1) return;
  writes.value++;
  void inTurn(storePending).finally(() => writes.value--);
}

/** A change that can be undone, along with those just before it that have the same `subject`. */
export function change(edit: Edit, subject?: string): void {
  const before = binder.value;
  if (!before) return;
  amend(edit);
  // Its offer to undo would now undo something else.
  message.value = undefined;
  if (subject !== undefined && history.value.at(-1)?.subject === subject) return;
  history.value = [...history.value.slice(1 - MAX_UNDO), { before, subject }];
}

export const onBook =
  (edit: (book: Book) => Book): Edit =>
  (one) =>
    one.book ? { ...one, book: edit(one.book) } : one;

export function changeBook(edit: (book: Book) => Book, subject?: string): void {
  change(onBook(edit), subject);
}

export function undo(): void {
  const [last, open] = [history.value.at(-1), binder.value];
  if (!last || !open) return;
  history.value = history.value.slice(0, -1);
  const { book, worksheet, draft, contest, class: label } = last.before;
  amend((now) => {
    // Only a move is undone: a new name is the whole class's.
    const its = now.class?.id === label?.id ? now.class : label;
    const name = now.name === now.book?.exercise.title ? last.before.name : now.name;
    if (now.revision === open.revision)
      return { ...now, name, book, worksheet, draft: now.draft ?? draft, contest, class: its };
    throw new Error(
      t('Un autre onglet a modifié ce devoir.', 'Another tab changed this assignment.'),
    );
  });
  // It may be about a pupil who is not on screen.
  tell([t('Modification annulée.', 'Change undone.'), ...changesOf(open.book, book)]);
}

function forget(): void {
  history.value = [];
  if (message.value?.undo === undo) message.value = undefined;
}

function replay(start: Binder, edits: readonly Edit[]): Binder {
  return edits.reduce((last, edit) => {
    try {
      return edit(last);
    } catch (error) {
      complain(error);
      return last;
    }
  }, start);
}

async function store(): Promise<void> {
  const [mine, edits] = [binder.value, pending];
  pending = [];
  if (!mine) return;
  const seen = { isMerged: false };
  const written = await shelf.writeBinder(mine, (theirs) => {
    seen.isMerged = true;
    return replay(theirs, edits);
  });
  if (seen.isMerged || !written) adopt(written);
  else binder.value = { ...(binder.value ?? mine), revision: written.revision };
}

async function storePending(): Promise<void> {
  while (pending.length > 0) await store();
}

/** What waited for her passphrase. */
async function storeTheRest(): Promise<void> {
  for (const one of shelf.unstored.value) {
    await (one.id === binder.value?.id ? store() : shelf.writeBinder(one));
  }
}

/** Undoing would wipe out the other tab's work, so the history goes. */
function adopt(stored: Binder | undefined): void {
  forget();
  binder.value = stored && replay(stored, pending);
  if (!stored && route.value.id) go('#', { replace: true });
}

/** Opens what the address names, as it is now stored. */
async function follow(): Promise<void> {
  const { id } = route.value;
  const stored = id ? await shelf.readBinder(id) : undefined;
  const open = binder.value;
  if (id !== route.value.id) return;
  if (id && open?.id === id && (pending.length > 0 || stored?.revision === open.revision)) return;
  await storePending();
  if (!id || stored || shelf.vault.value) adopt(stored);
  else {
    void askToOpen({ onlyIfInUse: true }).then(() => {
      if (!shelf.vault.value) go('#', { replace: true });
    });
  }
}

export function keepInStep(): void {
  const refresh = (): void => void inTurn(follow);
  const wanted = computed(() => route.value.id);
  effect(() => {
    if (wanted.value !== binder.peek()?.id) refresh();
  });
  shelf.vault.subscribe((opened) => {
    if (!opened) return;
    writes.value++;
    void inTurn(storeTheRest).finally(() => writes.value--);
    refresh();
  });
  shelf.onOtherTab(refresh);
  addEventListener('beforeunload', (event) => {
    // What is being typed counts once its field is left.
    document.querySelector<HTMLElement>('input:focus')?.blur();
    if (writes.value > 0 || atRisk.value.some(({ isFiled }) => !isFiled)) event.preventDefault();
  });
}
