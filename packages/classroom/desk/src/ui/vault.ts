// What a page keeps in the browser, encrypted: Chromium lets every local page read the others'
// storage. A secret opens its own vault, and tells nothing of the others.
import { toHex } from '@exodus/bytes/hex.js';
import { createStore, del, get, promisifyRequest, update, type UseStore } from 'idb-keyval';

/** JSON values by id. Ids are stored in clear. Every call rejects if the browser refuses. */
export interface Vault<T> {
  /** Whether `create` has been called with this secret. Until then, and after `moveTo`, it takes no write. */
  exists(): Promise<boolean>;
  create(): Promise<void>;
  get(id: string): Promise<T | undefined>;
  values(): Promise<T[]>;
  /** Gives what it stored. `change` is called again if another tab wrote meanwhile. */
  update(id: string, change: (stored: T | undefined) => T): Promise<T>;
  delete(id: string): Promise<void>;
  /** Puts all that it holds under another secret, at one stroke, and gives that secret's vault. */
  moveTo(secret: string): Promise<Vault<T>>;
}

interface Sealed {
  readonly id: string;
  readonly iv: Uint8Array<ArrayBuffer>;
  readonly bytes: ArrayBuffer;
}

interface Key {
  /** Its vault's mark is stored under `name`, and the values under `[name, id]`. */
  readonly name: string;
  readonly cipher: CryptoKey;
}

/** OWASP's figure for PBKDF2 with SHA-256. */
const ITERATIONS = 600_000;
const SALT = 0;

const stores = new Map<string, UseStore>();
const encode = (text: string): Uint8Array<ArrayBuffer> => new TextEncoder().encode(text);
const random = (size: number): Uint8Array<ArrayBuffer> =>
  crypto.getRandomValues(new Uint8Array(size));
const stampOf = (all: (Sealed | undefined)[]): string => all.map((one) => one?.iv).join(' ');

function storeOf(database: string): UseStore {
  const store = stores.get(database) ?? createStore(database, 'vaults');
  stores.set(database, store);
  return store;
}

/** Whether anybody has a vault in this database. */
export function hasVaults(database: string): Promise<boolean> {
  const marks = IDBKeyRange.bound('', [], false, true);
  return storeOf(database)(
    'readonly',
    async (all) => (await promisifyRequest(all.count(marks))) > 0,
  );
}

/** Takes a few tenths of a second, which is what slows a guesser. */
export async function vaultOf<T>(database: string, secret: string): Promise<Vault<T>> {
  const store = storeOf(database);
  return vault(store, await keyOf(store, secret));
}

async function keyOf(store: UseStore, secret: string): Promise<Key> {
  const { subtle } = crypto;
  let salt = random(16);
  await update<typeof salt>(SALT, (stored = salt) => (salt = stored), store);
  const text = encode(secret.normalize());
  const bits = await subtle.deriveBits(
    { name: 'PBKDF2', hash: 'SHA-256', salt, iterations: ITERATIONS },
    await subtle.importKey('raw', text, 'PBKDF2', false, ['deriveBits']),
    256,
  );
  return {
    name: toHex(new Uint8Array(await subtle.digest('SHA-256', bits))),
    cipher: await subtle.importKey('raw', bits, 'AES-GCM', false, ['encrypt', 'decrypt']),
  };
}

async function seal({ cipher }: Key, id: string, value: unknown): Promise<Sealed> {
  const iv = random(12);
  const terms = { name: 'AES-GCM', iv, additionalData: encode(id) };
  const bytes = await crypto.subtle.encrypt(terms, cipher, encode(JSON.stringify(value)));
  return { id, iv, bytes };
}

async function unseal<T>({ cipher }: Key, { id, iv, bytes }: Sealed): Promise<T> {
  const terms = { name: 'AES-GCM', iv, additionalData: encode(id) };
  const text = new TextDecoder().decode(await crypto.subtle.decrypt(terms, cipher, bytes));
  return JSON.parse(text) as T;
}

function vault<T>(store: UseStore, key: Key): Vault<T> {
  const { name } = key;
  const everything = IDBKeyRange.bound([name], [name, []]);
  const within = (all: IDBObjectStore, range: IDBKeyRange): Promise<Sealed[]> =>
    promisifyRequest(all.getAll(range) as IDBRequest<Sealed[]>);
  const read = (range: IDBKeyRange): Promise<Sealed[]> =>
    store('readonly', (all) => within(all, range));

  /** A transaction cannot wait for the cipher, so the write is prepared, then made if it still holds. */
  async function rewrite(
    range: IDBKeyRange,
    prepare: (before: Sealed[]) => Promise<(all: IDBObjectStore) => void>,
  ): Promise<void> {
    const before = await read(range);
    const write = await prepare(before);
    const isDone = await store('readwrite', async (all) => {
      if (!(await promisifyRequest(all.count(name)))) throw new Error('There is no such vault.');
      if (stampOf(await within(all, range)) !== stampOf(before)) return false;
      write(all);
      await promisifyRequest(all.transaction);
      return true;
    });
    if (!isDone) await rewrite(range, prepare);
  }

  return {
    exists: async () => (await get(name, store)) !== undefined,
    create: () => update(name, () => true, store),
    delete: (id) => del([name, id], store),
    values: async () => Promise.all((await read(everything)).map((one) => unseal<T>(key, one))),
    async get(id) {
      const found = await get<Sealed>([name, id], store);
      return found && unseal<T>(key, found);
    },
    async update(id, change) {
      let value: T | undefined;
      await rewrite(IDBKeyRange.only([name, id]), async (before) => {
        value = change(before.length > 0 ? await unseal<T>(key, before[0]) : undefined);
        const sealed = await seal(key, id, value);
        return (all) => all.put(sealed, [name, id]);
      });
      return value as T;
    },
    async moveTo(secret) {
      const next = await keyOf(store, secret);
      await rewrite(everything, async (before) => {
        const moved = await Promise.all(
          before.map(async (one) => seal(next, one.id, await unseal(key, one))),
        );
        return (all) => {
          for (const gone of [everything, name]) all.delete(gone);
          all.put(true, next.name);
          for (const one of moved) all.put(one, [next.name, one.id]);
        };
      });
      return vault(store, next);
    },
  };
}
