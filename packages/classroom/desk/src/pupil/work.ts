// The files of the pupil who is working. Her vault stores each change as it is made.
import type { Copy } from '@nsi/grader';
import { computed, signal } from '@preact/signals';
import { vaultOf, type Vault } from '../ui/vault';
import { exercise, sheet } from './sheet';
import { namesIn } from './stubs';

export interface Work extends Pick<Copy, 'files' | 'data'> {
  /** Whether it has changed since it was opened from a file or saved to one. */
  readonly isUnsaved?: boolean;
  /** What her starters have held, which is not added again once she removes it. */
  readonly seen?: readonly string[];
}

/** With what tells its exercise under another title. */
interface Stored extends Work, Pick<typeof sheet, 'title' | 'tasks'> {
  readonly changedAt: number;
}

const DATABASE = 'nsi-pupil';

export const STARTER: Work = { files: sheet.starter, seen: namesIn(sheet.starter) };

/** Her name as she typed it, once she has. */
export const pupil = signal('');
export const isStorageRefused = signal(false);
export const isStoring = signal(false);
export const work = signal(STARTER);
export const names = computed(() => Object.keys(work.value.files));

/** What she can only read, in base64: the modules and data that are given, and her own data. */
export const beside = computed(() => ({ ...exercise.attached, ...work.value.data }));
export const tabs = computed(() => [...new Set([...names.value, ...Object.keys(beside.value)])]);

/** The file that she last chose, and the line to show. */
export const place = signal<{ readonly file: string; readonly line?: number }>({ file: '' });
export const openName = computed(
  () => tabs.value.find((name) => name === place.value.file) ?? names.value[0],
);

let vault: Vault<Stored> | undefined;
let writing: Promise<void> = Promise.resolve();
const otherTabs = new BroadcastChannel(DATABASE);

/** The same whatever the case, accents and spaces, and whichever name comes first. */
export function keyOfName(name: string): string {
  const letters = name.normalize('NFKD').toLowerCase().replaceAll('œ', 'oe').replaceAll('æ', 'ae');
  const ring = letters.match(/[\p{L}\d]/gu) ?? [];
  return ring.map((_, at) => [...ring.slice(at), ...ring.slice(0, at)].join('')).sort()[0] ?? '';
}

/** Opens her vault. Gives her work on this exercise, or else her last on one with most of its tasks. */
export async function unlock(name: string, word: string): Promise<Stored | undefined> {
  try {
    const hers = await vaultOf<Stored>(DATABASE, `${keyOfName(name)} ${word}`);
    await hers.create();
    const isAkin = ({ tasks }: Stored): boolean =>
      2 * tasks.filter((id) => sheet.tasks.includes(id)).length > tasks.length;
    const latest = async (): Promise<Stored | undefined> =>
      (await hers.values())
        .filter(isAkin)
        .sort((a, b) => b.changedAt - a.changedAt)
        .at(0);
    const found = (await hers.get(sheet.key)) ?? (await latest());
    vault = hers;
    return found;
  } catch {
    isStorageRefused.value = true;
    return undefined;
  }
}

export const contentOf = ({ files, data = {} }: Work): string => JSON.stringify([files, data]);

export function keep(next: Work): void {
  work.value = next;
  if (!isStoring.value) writing = store();
}

async function store(): Promise<void> {
  isStoring.value = true;
  const { key, title, tasks } = sheet;
  let written: Work | undefined;
  while (written !== work.value) {
    const next = { ...(written = work.value), title, tasks, changedAt: Date.now() };
    isStorageRefused.value = !(await vault?.update(key, () => next).catch(() => undefined));
  }
  isStoring.value = false;
  otherTabs.postMessage('changed');
}

/** Whether her work is in the browser, once what is being written is. */
export const isKept = (): Promise<boolean> => writing.then(() => !isStorageRefused.value);

export function write(name: string, source: string): void {
  const { files } = work.value;
  if (files[name] === source) return;
  keep({ ...work.value, files: { ...files, [name]: source }, isUnsaved: true });
}

/** A reload leaves nothing of hers on a page. */
async function close(): Promise<void> {
  await writing;
  location.reload();
}

/** The next pupil would find the other tabs too. */
export async function leave(): Promise<void> {
  otherTabs.postMessage('left');
  await close();
}

/** Her tabs show the same work, and a tab that alone holds it asks before it closes. */
export function watchOverWork(): void {
  otherTabs.onmessage = async ({ data }) => {
    if (data === 'left' && pupil.value) return close();
    const before = work.value;
    const found = await vault?.get(sheet.key);
    const isSafe = work.value === before && !isStoring.value && !isStorageRefused.value;
    if (found && isSafe && contentOf(found) !== contentOf(before)) work.value = found;
  };
  addEventListener('beforeunload', (event) => {
    if ((isStoring.value || isStorageRefused.value) && work.value.isUnsaved) event.preventDefault();
  });
}
