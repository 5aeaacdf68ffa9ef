// What she does with her files. Whatever takes one away can be undone.
import { fromBase64 } from '@exodus/bytes/base64.js';
import { definitionsIn, readFiles, type Copy } from '@nsi/grader';
import { signal } from '@preact/signals';
import { download, downloadZip, type Picked } from '../ui/files';
import { explain, say, t } from '../ui/language';
import { exercise, sheet } from './sheet';
import { keep, names, place, STARTER, work, write, type Work } from './work';

interface Message {
  readonly text: string;
  readonly isBad?: boolean;
  /** What "Undo" brings back. */
  readonly before?: Work;
}

export const message = signal<Message | undefined>(undefined);

export function dismiss(): void {
  message.value = undefined;
}

/** She may have typed since, so this too can be undone. */
export function undo(): void {
  const before = message.value?.before;
  if (before) replace(before, t('Le travail d’avant est revenu.', 'The earlier work is back.'));
}

export function complain(error: unknown): void {
  message.value = { text: explain(error), isBad: true };
}

function replace(next: Work, text: string): void {
  message.value = { text, before: work.value };
  keep(next);
}

/** Reads them as the marking would. They join her files, or replace a lone one that they redo. */
export async function open(picked: readonly Picked[]): Promise<void> {
  const copies: Copy[] = [];
  for await (const copy of await readFiles(picked, { single: true })) {
    if (copy.problem) throw new Error(say(copy.problem));
    copies.push(copy);
  }
  const files = Object.fromEntries(copies.flatMap((copy) => Object.entries(copy.files)));
  const data = Object.fromEntries(copies.flatMap((copy) => Object.entries(copy.data ?? {})));
  const isJoining = names.value.length > 1 || areApart(work.value.files, files);
  const kept: Work = isJoining ? work.value : { files: {} };
  const list = Object.keys(files).join(', ');
  const notes = copies.flatMap((copy) => copy.notes ?? []).map(say);
  replace(
    { ...kept, files: { ...kept.files, ...files }, data: { ...kept.data, ...data } },
    [t(`Ouvert : ${list}.`, `Opened: ${list}.`), ...notes].join(' '),
  );
  place.value = { file: Object.keys(files)[0] };
}

/** Whether they are modules of one project: some task is in one, and none is in both. */
function areApart(...both: readonly Work['files'][]): boolean {
  const wanted = exercise.tasks.flatMap(({ id }) => id.split('.'));
  const found = both.flatMap((files) => {
    const code = Object.values(files).join('\n');
    const defined = new Set(definitionsIn(code).map(({ name }) => name));
    return [...defined].filter((name) => wanted.includes(name));
  });
  return found.length > 0 && new Set(found).size === found.length;
}

export async function save(): Promise<void> {
  const { files, data = {} } = work.value;
  const beside = Object.entries(data).map(([path, text]) => [path, fromBase64(text)] as const);
  const all = [...Object.entries(files), ...beside];
  if (all.length === 1) download(all[0][0], all[0][1]);
  else await downloadZip(`${exercise.stem ?? sheet.id}.zip`, all);
  if (work.value.files === files) keep({ ...work.value, isUnsaved: false });
}

export function startAgain(): void {
  replace(STARTER, t('Vous repartez du fichier de départ.', 'You are back at the starter.'));
}

export function addFile(): void {
  const typed = prompt(t('Nom du nouveau fichier :', 'Name of the new file:'), 'module.py')?.trim();
  if (!typed) return;
  const file = `${typed.normalize().replace(/\.py$/i, '')}.py`;
  if (!/^[\p{L}_][\p{L}\d_]{0,59}\.py$/u.test(file)) {
    complain(
      t(
        `Python ne saurait pas importer « ${typed} » : commencez par une lettre, puis n’utilisez que des lettres, des chiffres et _.`,
        `Python could not import "${typed}": start with a letter, then use only letters, digits and _.`,
      ),
    );
    return;
  }
  if (!names.value.includes(file)) write(file, '');
  place.value = { file };
}

export function removeFile(name: string): void {
  const files = Object.entries(work.value.files).filter(([other]) => other !== name);
  replace(
    { ...work.value, files: Object.fromEntries(files), isUnsaved: true },
    t(`${name} est retiré.`, `${name} is removed.`),
  );
}
