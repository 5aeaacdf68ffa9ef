// What she does with her files. Whatever takes unsaved work away asks first, and can be undone.
import { fromBase64 } from '@exodus/bytes/base64.js';
import { readFiles, signed, signersOf, unsigned, type Copy } from '@nsi/grader';
import { signal } from '@preact/signals';
import { download, downloadZip, type Picked } from '../ui/files';
import { explain, say, t } from '../ui/language';
import { exercise, sheet } from './sheet';
import { withStubs } from './stubs';
import { decline, putBack, type Unclaimed } from './unclaimed';
import { isKept, keep, keyOfName, names, place, pupil, STARTER, unlock } from './work';
import { contentOf, work, write, type Work } from './work';

interface Message {
  readonly text: string;
  readonly isBad?: boolean;
  readonly undo?: () => void;
  /** Adds the starter's functions that her files lack. */
  readonly complete?: () => void;
}

export const message = signal<Message | undefined>(undefined);

export function dismiss(): void {
  message.value = undefined;
}

/** Once she is at work, a message that offers nothing has been read. */
export function moveOn(): void {
  if (!message.value?.undo && !message.value?.complete) dismiss();
}

export function complain(error: unknown): void {
  message.value = { text: explain(error), isBad: true, undo: message.value?.undo };
}

const mapped = (files: Work['files'], edit: (source: string) => string): Work['files'] =>
  Object.fromEntries(Object.entries(files).map(([name, source]) => [name, edit(source)]));

function mayReplace(): boolean {
  const question = t(
    'Votre travail n’est pas enregistré dans un fichier. Le remplacer quand même ?',
    'Your work is not saved to a file. Replace it all the same?',
  );
  return !work.value.isUnsaved || confirm(question);
}

/** What changes nothing leaves the last undo as it was. */
function replace(next: Work, text: string, onUndo?: () => void): void {
  const [before, shown] = [work.value, place.value];
  const undo = (): void => {
    if (contentOf(work.value) !== contentOf(next) && !mayReplace()) return;
    onUndo?.();
    keep(before);
    place.value = { file: shown.file };
    message.value = { text: t('Le travail d’avant est revenu.', 'The earlier work is back.') };
  };
  const isSame = contentOf(next) === contentOf(before);
  message.value = { text, undo: isSame && !onUndo ? message.value?.undo : undo };
  keep(next);
}

/** The work with what is new in this starter, and the words for that. */
function completed(found: Work): [Work, string] {
  const { files, added } = withStubs(found.files, sheet.starter, found.seen);
  const seen = [...new Set([found.seen ?? [], STARTER.seen ?? []].flat())];
  if (added.length === 0) return [{ ...found, seen }, ''];
  const list = added.join(', ');
  const text = t(`Ajouté à votre programme : ${list}.`, `Added to your program: ${list}.`);
  return [{ ...found, files, seen, isUnsaved: true }, text];
}

export async function enter(typed: string, word: string): Promise<void> {
  const name = typed
    .normalize()
    .replace(/\s+(-\s+)*/g, ' ')
    .trim();
  const found = await unlock(name, word.trim());
  if (found) {
    const [next, news] = completed(found);
    const text = t(
      `Voici votre travail sur « ${found.title} ». ${news}`,
      `Here is your work on "${found.title}". ${news}`,
    );
    keep(next);
    message.value = { text };
  } else {
    message.value = {
      text: t(
        'Vous partez du fichier de départ. Déjà commencé ici ? Vérifiez votre nom et votre mot secret.',
        'You begin with the starter. Already started here? Check your name and your secret word.',
      ),
    };
  }
  pupil.value = name;
}

/** It leaves its old place only once it is in her vault. */
export async function claim(one: Unclaimed): Promise<void> {
  if (!mayReplace()) return;
  const [next, news] = completed({ ...one.work, isUnsaved: true });
  const text = t(`Ce travail est à votre nom. ${news}`, `This work is now yours. ${news}`);
  decline(one);
  replace(next, text, () => putBack(one));
  if ((await isKept()) && work.value.files === next.files) localStorage.removeItem(one.key);
}

/** Reads them as the marking would. They take the place of all her files. */
export async function open(picked: readonly Picked[]): Promise<void> {
  const copies: Copy[] = [];
  for await (const copy of await readFiles(picked, { single: true })) {
    if (copy.problem) throw new Error(say(copy.problem));
    copies.push(copy);
  }
  const read = Object.fromEntries(copies.flatMap((copy) => Object.entries(copy.files)));
  const data = Object.fromEntries(copies.flatMap((copy) => Object.entries(copy.data ?? {})));
  const other = signersOf(read).find((name) => keyOfName(name) !== keyOfName(pupil.value));
  const question = t(
    `Ce fichier porte le nom de ${other}. L’ouvrir sous le vôtre ?`,
    `This file bears the name of ${other}. Open it under yours?`,
  );
  if ((other !== undefined && !confirm(question)) || !mayReplace()) return;
  const [first, ...rest] = Object.keys(read);
  const isLone = rest.length === 0 && signersOf(read).length > 0;
  // Without what `save` and the browser added to its name.
  const own = first.replace(/^.* - | ?\(\d+\)(?=\.py$)/g, '');
  const files = mapped(isLone ? { [own]: read[first] } : read, unsigned);
  const list = Object.keys(files).join(', ');
  const notes = copies.flatMap((copy) => copy.notes ?? []).map(say);
  const text = [t(`Ouvert : ${list}.`, `Opened: ${list}.`), ...notes].join(' ');
  replace({ files, data, seen: STARTER.seen }, text);
  const lacking = (): [Work, string] => completed({ ...work.value, seen: [] });
  if (lacking()[1])
    message.value = { text, ...message.value, complete: () => replace(...lacking()) };
  place.value = { file: names.value.find((name) => name in sheet.starter) ?? names.value[0] };
}

export async function save(): Promise<void> {
  const { files, data = {} } = work.value;
  const beside = Object.entries(data).map(([path, text]) => [path, fromBase64(text)] as const);
  const hers = mapped(files, (source) => signed(source, pupil.value, sheet.locale));
  const all = [...Object.entries(hers), ...beside];
  if (all.length === 1) download(`${pupil.value} - ${all[0][0]}`, all[0][1]);
  else await downloadZip(`${pupil.value} - ${exercise.stem ?? sheet.id}.zip`, all);
  if (work.value.files === files) keep({ ...work.value, isUnsaved: false });
}

/** It asks even of a saved work, since the browser's "Save as" may have been cancelled. */
export function startAgain(): void {
  const question = t(
    'Effacer votre programme, et repartir du fichier de départ ?',
    'Erase your program, and go back to the starter?',
  );
  if (contentOf(work.value) !== contentOf(STARTER) && !confirm(question)) return;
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
  const question = t(
    `${name} n’est pas enregistré. Le retirer quand même ?`,
    `${name} is not saved. Remove it all the same?`,
  );
  if (work.value.isUnsaved && work.value.files[name].trim() && !confirm(question)) return;
  const files = Object.entries(work.value.files).filter(([other]) => other !== name);
  replace(
    { ...work.value, files: Object.fromEntries(files), isUnsaved: true },
    t(`${name} est retiré.`, `${name} is removed.`),
  );
}
