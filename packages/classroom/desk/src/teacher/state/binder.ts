// The class that is open. A change is a function, so that it can be made again on another tab's work.
import { bookReport, type Book, type BookReport } from '@nsi/grader';
import { computed, effect, signal } from '@preact/signals';
import { t } from '../../ui/language';
import { complain, message } from './messages';
import { addressOf, go, route, type Tab } from './route';
import { hasUnstored, newId, onOtherTab, readBinder, writeBinder, type Binder } from './shelf';

type Edit = (binder: Binder) => Binder;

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

const inTurn = (work: () => Promise<void>): Promise<void> => (queue = queue.then(work, work));

/** Opens a new class. One that is only being looked at is stored at its first change. */
export async function openNew(
  fields: Pick<Binder, 'name'> & Partial<Binder>,
  tab: Tab,
  { isKept = true } = {},
): Promise<void> {
  await inTurn(() => {
    const made = { id: newId(), isFiled: false, changedAt: Date.now(), ...fields };
    [binder.value, history.value] = [made, []];
    go(addressOf(tab, undefined, made.id));
    return Promise.resolve();
  });
  if (isKept) amend((same) => same);
}

/** A change that is not the teacher's to undo. If it throws, nothing has changed. */
export function amend(edit: Edit): void {
  const stamped: Edit = (before) => {
    const after = { ...edit(before), changedAt: Date.now() };
    return after.book === before.book ? after : { ...after, isFiled: false };
  };
  if (!binder.value) return;
  binder.value = stamped(binder.value);
  if (pending.push(stamped) > 1) return;
  writes.value++;
  void inTurn(store).finally(() => writes.value--);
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
  const [last, revision] = [history.value.at(-1), binder.value?.revision];
  if (!last) return;
  history.value = history.value.slice(0, -1);
  const { book, worksheet, draft, contest } = last.before;
  amend((now) => {
    const terms = contest && { ...contest, result: now.contest?.result };
    if (now.revision === revision)
      return { ...now, book, worksheet, draft: now.draft ?? draft, contest: terms };
    throw new Error(
      t('Un autre onglet a modifié cette classe.', 'Another tab changed this class.'),
    );
  });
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
  const written = await writeBinder(mine, (theirs) => {
    seen.isMerged = true;
    return replay(theirs, edits);
  });
  if (seen.isMerged || !written) adopt(written);
  else binder.value = { ...(binder.value ?? mine), revision: written.revision };
}

/** Undoing would wipe out the other tab's work, so the history goes. */
function adopt(stored: Binder | undefined): void {
  history.value = [];
  binder.value = stored && replay(stored, pending);
  if (!stored && route.value.id) go('#', { replace: true });
}

function refresh(): void {
  void inTurn(async () => {
    const { id } = route.value;
    const stored = id ? await readBinder(id) : undefined;
    const open = binder.value;
    if (id !== route.value.id) return;
    if (open?.id !== id) adopt(stored);
    else if (pending.length === 0 && stored?.revision !== open?.revision) adopt(stored);
  });
}

export function keepInStep(): void {
  const wanted = computed(() => route.value.id);
  effect(() => {
    if (wanted.value !== binder.peek()?.id) refresh();
  });
  onOtherTab(refresh);
  addEventListener('beforeunload', (event) => {
    // What is being typed counts once its field is left.
    document.querySelector<HTMLElement>('input:focus')?.blur();
    if (writes.value > 0 || hasUnstored()) event.preventDefault();
  });
}
