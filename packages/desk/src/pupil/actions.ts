// What she does with her files. Whatever takes one away can be undone.
import { fromBase64 } from '@exodus/bytes/base64.js';
import { readFiles } from '@nsi/grader';
import { signal } from '@preact/signals';
import { download, downloadZip, type Picked } from '../ui/files';
import { explain, say, t } from '../ui/language';
import { sheet } from './sheet';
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

export function undo(): void {
  if (message.value?.before) keep(message.value.before);
  dismiss();
}

export function complain(error: unknown): void {
  message.value = { text: explain(error), isBad: true };
}

function replace(next: Work, text: string): void {
  message.value = { text, before: work.value };
  keep(next);
}

/** Reads them as the marking would. They replace a lone file, and join a project of several. */
export async function open(picked: readonly Picked[]): Promise<void> {
  if (picked.length === 0) return;
  for await (const copy of await readFiles(picked, { single: true })) {
    if (copy.problem) throw new Error(say(copy.problem));
    const kept = names.value.length > 1 ? work.value : { files: {} };
    const opened = Object.keys(copy.files);
    const list = opened.join(', ');
    replace(
      { ...kept, files: { ...kept.files, ...copy.files }, data: { ...kept.data, ...copy.data } },
      [t(`Ouvert : ${list}.`, `Opened: ${list}.`), ...(copy.notes ?? []).map(say)].join(' '),
    );
    place.value = { file: opened[0] };
  }
}

export async function save(): Promise<void> {
  const { files, data = {} } = work.value;
  const beside = Object.entries(data).map(([path, text]) => [path, fromBase64(text)] as const);
  const all = [...Object.entries(files), ...beside];
  if (all.length === 1) download(all[0][0], all[0][1]);
  else await downloadZip(`${sheet.python?.stem ?? sheet.id}.zip`, all);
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
