// What this browser keeps for one teacher. Until she gives her passphrase, it lasts as long as the tab.
import { fromBase64, toBase64 } from '@exodus/bytes/base64.js';
import type { Book, Copy, PythonSource } from '@nsi/grader';
import { signal } from '@preact/signals';
import type { Vault } from '../../ui/vault';

/** A tournament's entrants and terms. */
export interface Contest {
  readonly game: string;
  readonly copies: readonly Copy[];
  /** The house's bots that take part. */
  readonly bots: readonly string[];
  readonly games: number;
  readonly seed: number;
  /** There once it has been played to its end on these terms. */
  readonly result?: { readonly page: string; readonly json: string };
}

/** A class is the assignments that bear its id. */
export interface ClassLabel {
  readonly id: string;
  readonly name: string;
}

/** One assignment of a class, or a tournament. */
export interface Binder {
  readonly id: string;
  readonly name: string;
  /** A tournament has none. */
  readonly class?: ClassLabel;
  /** Absent until the teacher's own solution can be read as an exercise. */
  readonly book?: Book;
  /** Her solution as she is editing it, while it differs from the book's. */
  readonly draft?: PythonSource;
  /** Moodle's worksheet, as she gave it. */
  readonly worksheet?: { readonly name: string; readonly bytes: Uint8Array };
  readonly contest?: Contest;
  /** The names in it that the desk made up, which call for no passphrase. */
  readonly madeUp?: readonly string[];
  /** Whether a file holds the book as it now is. */
  readonly isFiled: boolean;
  readonly createdAt: number;
  readonly changedAt: number;
  /** New at each write, which is how a tab learns that another has been there. */
  readonly revision?: string;
  /** The revision that it had in the unencrypted database, if it comes from there. */
  readonly origin?: string;
}

/** Those of its copies, then of its pupils. */
export function namesIn({ book, contest }: Pick<Binder, 'book' | 'contest'>): string[] {
  const copies = contest?.copies ?? book?.copies.map(({ copy }) => copy) ?? [];
  return [...copies, ...(book?.pupils ?? [])].map(({ name }) => name);
}

export type Edit = (binder: Binder) => Binder;

/** A binder as JSON. */
export interface Flat extends Omit<Binder, 'worksheet'> {
  readonly worksheet?: { readonly name: string; readonly base64: string };
}

export function flat({ worksheet: sheet, ...rest }: Binder): Flat {
  return { ...rest, worksheet: sheet && { name: sheet.name, base64: toBase64(sheet.bytes) } };
}

export function whole({ worksheet: sheet, ...rest }: Flat): Binder {
  return { ...rest, worksheet: sheet && { name: sheet.name, bytes: fromBase64(sheet.base64) } };
}

/** Hers, once she has given her passphrase. */
export const vault = signal<Vault<Flat> | undefined>(undefined);

/** Whether the browser refused the last write, or to open its storage at all. */
export const isRefused = signal(false);

/** Goes up whenever this tab or another may have written. */
export const edition = signal(0);

/** What is not stored, with the changes to make again if another tab has stored it meanwhile. */
const kept = new Map<string, { binder: Binder; merges: Edit[] }>();
export const unstored = signal<readonly Binder[]>([]);

const tabs = new BroadcastChannel('nsi-desk');

export function announce(): void {
  unstored.value = [...kept.values()].map(({ binder }) => binder);
  edition.value++;
  tabs.postMessage(null);
}

export function onOtherTab(listener: () => void): void {
  const hear = (): void => {
    edition.value++;
    listener();
  };
  tabs.addEventListener('message', hear);
  addEventListener('focus', hear);
}

/** Gives nothing if the vault is shut, or the browser refuses. */
async function inVault<T>(work: (open: Vault<Flat>) => Promise<T>): Promise<T | undefined> {
  const open = vault.peek();
  try {
    if (!open) return undefined;
    if (await open.exists()) return await work(open);
    // Another tab has changed the passphrase.
    if (vault.peek() === open) vault.value = undefined;
  } catch {
    isRefused.value = true;
  }
  return undefined;
}

/** The oldest first. */
export async function allBinders(): Promise<Binder[]> {
  const stored = (await inVault((open) => open.values())) ?? [];
  return [...stored.filter(({ id }) => !kept.has(id)).map(whole), ...unstored.peek()].sort(
    (a, b) => a.createdAt - b.createdAt,
  );
}

export async function readBinder(id: string): Promise<Binder | undefined> {
  const stored = kept.has(id) ? undefined : await inVault((open) => open.get(id));
  return stored ? whole(stored) : kept.get(id)?.binder;
}

/**
 * Stores `mine`, unless another tab has written since the revision that it comes from: `merge` then
 * says what to make of that tab's. Gives what now stands, or nothing if it has been erased.
 */
export async function writeBinder(mine: Binder, merge?: Edit): Promise<Binder | undefined> {
  const merges = [...(kept.get(mine.id)?.merges ?? []), ...(merge ? [merge] : [])];
  const erased = new Error('It has been erased.');
  let next = mine;
  const update = (stored: Flat | undefined): Flat => {
    if (!stored && mine.revision !== undefined) throw erased;
    const isOvertaken = stored && stored.revision !== mine.revision;
    const merged = isOvertaken ? merges.reduce((last, edit) => edit(last), whole(stored)) : mine;
    return flat((next = { ...merged, revision: newId() }));
  };
  const outcome = await inVault((open) =>
    open.update(mine.id, update).catch((error: unknown) => {
      if (error === erased) return erased;
      throw error;
    }),
  );
  if (outcome) {
    kept.delete(mine.id);
    isRefused.value &&= kept.size > 0;
  } else kept.set(mine.id, { binder: mine, merges: mine.revision === undefined ? [] : merges });
  announce();
  if (outcome === erased) return undefined;
  return outcome ? next : mine;
}

export async function eraseBinder(id: string): Promise<void> {
  if (kept.delete(id)) await inVault((open) => open.delete(id));
  else await vault.peek()?.delete(id);
  announce();
}

export function newId(): string {
  return crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
}
