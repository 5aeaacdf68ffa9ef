// Version 0.1 kept its classes in clear, in a database of its own. They go into the vault.
import { parseBook } from '@nsi/grader';
import { promisifyRequest } from 'idb-keyval';
import { t } from '../../ui/language';
import type { Vault } from '../../ui/vault';
import { message } from './messages';
import { announce, flat, newId, whole, writeBinder, type Binder, type Flat } from './shelf';

type Earlier = Omit<Binder, 'createdAt'>;

const [DATABASE, SPARE, STORE] = ['nsi-desk', 'nsi-desk-spare', 'classes'];

async function versionOf(): Promise<number | undefined> {
  return (await indexedDB.databases()).find(({ name }) => name === DATABASE)?.version;
}

async function contentsOf(request: IDBOpenDBRequest): Promise<Earlier[]> {
  const database = await promisifyRequest(request);
  try {
    if (!database.objectStoreNames.contains(STORE)) return [];
    const all = database.transaction(STORE).objectStore(STORE).getAll();
    return await promisifyRequest(all as IDBRequest<Earlier[]>);
  } finally {
    database.close();
  }
}

/** Their names. An empty database is deleted, as it still holds the bytes of what was erased. */
export async function unencryptedClasses(): Promise<string[]> {
  if ((await versionOf()) === undefined) return [];
  const all = await contentsOf(indexedDB.open(DATABASE));
  if (all.length === 0) void moveInto(undefined);
  return all.map(({ name }) => name);
}

/** Each class becomes one with a single assignment. */
function assignmentOf(earlier: Earlier): Flat {
  const { id, name, contest, changedAt, revision = id } = earlier;
  const book = earlier.book && parseBook(JSON.stringify(earlier.book));
  const labels = contest ? {} : { class: { id, name }, name: book?.exercise.title ?? name };
  return flat({ ...earlier, ...labels, book, createdAt: changedAt, revision, origin: revision });
}

/** Where nothing can be encrypted, they are opened for as long as the tab, so that she can save them. */
export async function openInTab(): Promise<void> {
  for (const one of await contentsOf(indexedDB.open(DATABASE))) {
    await writeBinder({ ...whole(assignmentOf(one)), revision: undefined });
  }
}

/** The database goes only once all that it holds has been read back from the vault. */
export async function moveInto(vault: Vault<Flat> | undefined): Promise<void> {
  const version = await versionOf();
  if (version === undefined) return;
  // A new version waits for the tabs that have it open, so none writes after it has been read.
  const request = indexedDB.open(DATABASE, version + 1);
  request.onblocked = () => {
    const line = t(
      'Fermez l’onglet de l’ancienne version du bureau : ses classes seront alors reprises ici.',
      'Close the tab of the desk’s earlier version: its classes will then be taken in here.',
    );
    if (vault) message.value = { tone: 'good', lines: [line], isLasting: true };
  };
  const all = await contentsOf(request);
  const there = (await vault?.values()) ?? [];
  for (const one of all.map(assignmentOf)) {
    if (!vault) return;
    if (there.some(({ origin }) => origin === one.origin)) continue;
    const copy = there.some(({ id }) => id === one.id) ? { ...one, id: newId() } : one;
    await vault.update(copy.id, () => copy);
    announce();
    if (JSON.stringify(await vault.get(copy.id)) !== JSON.stringify(copy)) {
      throw new Error(
        t(`« ${one.name} » n’a pas pu être chiffré.`, `"${one.name}" could not be encrypted.`),
      );
    }
  }
  // Chromium tidies its files at each deletion. The first may only move the bytes, so there are two.
  (await promisifyRequest(indexedDB.open(SPARE))).close();
  for (const name of [DATABASE, SPARE]) await promisifyRequest(indexedDB.deleteDatabase(name));
}
