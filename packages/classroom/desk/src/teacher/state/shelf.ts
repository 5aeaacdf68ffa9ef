// The classes that this browser keeps.
import { parseBook, type Book, type Copy, type PythonSource } from '@nsi/grader';
import { signal } from '@preact/signals';
import { createStore, del, get, update, values, type UseStore } from 'idb-keyval';

/** A tournament's entrants and terms. */
export interface Contest {
  readonly game: string;
  readonly copies: readonly Copy[];
  /** The house's bots that take part. */
  readonly bots: readonly string[];
  readonly games: number;
  readonly seed: number;
  /** Of the last one that was played to its end. */
  readonly result?: { readonly page: string; readonly json: string };
}

/** One class's work on one exercise, or its tournament. */
export interface Binder {
  readonly id: string;
  readonly name: string;
  /** Absent until the teacher's own solution can be read as an exercise. */
  readonly book?: Book;
  /** Her solution as she is editing it, while it differs from the book's. */
  readonly draft?: PythonSource;
  /** Moodle's worksheet, as she gave it. */
  readonly worksheet?: { readonly name: string; readonly bytes: Uint8Array };
  readonly contest?: Contest;
  /** Whether a file holds the book as it now is. */
  readonly isFiled: boolean;
  readonly changedAt: number;
  /** New at each write, which is how a tab learns that another has been there. */
  readonly revision?: string;
}

/** Whether the browser refused the last write, or to open its storage at all. */
export const isRefused = signal(false);

/** What could not be stored, which lasts as long as the tab. */
const unstored = new Map<string, Binder>();
const tabs = new BroadcastChannel('nsi-desk');
let store: UseStore | undefined;

const shelf = (): UseStore => (store ??= createStore('nsi-desk', 'classes'));

async function orElse<T>(work: () => Promise<T>, fallback: T): Promise<T> {
  try {
    return await work();
  } catch {
    isRefused.value = true;
    return fallback;
  }
}

/** A book of an earlier format is opened as its file would be. */
function current(stored: Binder): Binder {
  const format: number | undefined = stored.book?.format;
  return format === 1 ? { ...stored, book: parseBook(JSON.stringify(stored.book)) } : stored;
}

/** The latest first. */
export async function allBinders(): Promise<Binder[]> {
  const stored = await orElse(() => values<Binder>(shelf()).then((all) => all.map(current)), []);
  return [...stored.filter(({ id }) => !unstored.has(id)), ...unstored.values()].sort(
    (a, b) => b.changedAt - a.changedAt,
  );
}

export async function readBinder(id: string): Promise<Binder | undefined> {
  const stored = unstored.get(id) ?? (await orElse(() => get<Binder>(id, shelf()), undefined));
  return stored && current(stored);
}

/**
 * Stores `mine`, unless another tab has written since the revision that it comes from: `merge` then
 * says what to make of that tab's. Gives what now stands, or nothing if the class has been erased.
 */
export async function writeBinder(
  mine: Binder,
  merge: (theirs: Binder) => Binder,
): Promise<Binder | undefined> {
  const outcome: { written?: Binder; isErased?: boolean } = {};
  const next = (stored: Binder | undefined): Binder => {
    outcome.isErased = !stored && mine.revision !== undefined;
    if (outcome.isErased) throw new Error('The class has been erased.');
    const kept = stored && stored.revision !== mine.revision ? merge(current(stored)) : mine;
    return (outcome.written = { ...kept, revision: newId() });
  };
  try {
    await update(mine.id, next, shelf());
  } catch {
    if (outcome.isErased) return undefined;
    unstored.set(mine.id, mine);
    isRefused.value = true;
    return mine;
  }
  unstored.delete(mine.id);
  isRefused.value = unstored.size > 0;
  tabs.postMessage(null);
  return outcome.written;
}

export async function eraseBinder(id: string): Promise<void> {
  if (unstored.delete(id)) await orElse(() => del(id, shelf()), undefined);
  else await del(id, shelf());
  tabs.postMessage(null);
}

/** Whether closing the tab would lose something. */
export function hasUnstored(): boolean {
  return [...unstored.values()].some(({ isFiled }) => !isFiled);
}

/** Calls back whenever another tab may have written. Gives what stops that. */
export function onOtherTab(listener: () => void): () => void {
  const stop = new AbortController();
  tabs.addEventListener('message', listener, stop);
  addEventListener('focus', listener, stop);
  return () => stop.abort();
}

export function newId(): string {
  return crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
}
