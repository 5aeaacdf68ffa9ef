import {
  assignCopy,
  bookReport,
  enrol,
  leaveCopy,
  readClassList,
  removeCopy,
  type Book,
  type BookCopy,
  type BookRow,
} from '@nsi/grader';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../ui/language';
import { FormDialog } from '../parts/dialog';
import { changeBook, undo, type Opened } from '../state/binder';
import { freeName } from '../state/classes';
import { applyClassList } from '../state/intake';
import { tell } from '../state/messages';

export function PastedList({ onClose }: { readonly onClose: () => void }): VNode {
  const submit = async (form: FormData): Promise<void> =>
    applyClassList(await readClassList(new TextEncoder().encode(form.get('list') as string)));
  return (
    <FormDialog title={t('Liste de la classe', 'Class list')} onSubmit={submit} onClose={onClose}>
      <label class="stack">
        {t(
          'Collez ici les élèves copiés dans Pronote ou un tableur, un par ligne',
          'Paste the pupils here from Pronote or a spreadsheet, one a line',
        )}
        <textarea name="list" rows={12} required autofocus spellcheck={false} />
      </label>
    </FormDialog>
  );
}

export function remove(id: string, name: string): void {
  changeBook((book) => removeCopy(book, id));
  tell(
    t(`« ${name} » ne figure plus dans le carnet.`, `"${name}" is no longer in the book.`),
    undo,
  );
}

export function addPupil(name: string): void {
  changeBook((book) => enrol(book, name));
  tell(t(`${name} est dans la liste.`, `${name} is on the list.`), undo);
}

export function Newcomer({ onClose }: { readonly onClose: () => void }): VNode {
  const submit = (form: FormData): void => addPupil((form.get('name') as string).trim());
  return (
    <FormDialog title={t('Ajouter un élève', 'Add a pupil')} onSubmit={submit} onClose={onClose}>
      <label class="stack">
        {t('Son nom, écrit comme ceux de la liste', 'Her name, written like those of the list')}
        <input name="name" required autofocus spellcheck={false} />
      </label>
    </FormDialog>
  );
}

function disowned(book: Book, { id }: BookCopy): Book {
  return bookReport(book)
    .copies.filter((row) => row.copy === id && row.id !== id)
    .reduce((last, row) => leaveCopy(last, row.id), book);
}

interface OwnersProps extends Opened {
  /** With none, she chooses the copy. */
  readonly entry?: BookCopy;
  readonly onClose: () => void;
}

export function Owners({ book, report, entry: given, onClose }: OwnersProps): VNode {
  const [entry, choose] = useState(given ?? book.copies[0]);
  const name = copyLabel(book, entry);
  const hasList = book.pupils.some(({ listed }) => listed);
  // Those who have no copy are the likeliest.
  const rank = ({ copy }: BookRow): number => (copy === entry.id ? 0 : copy === undefined ? 1 : 2);
  const rows = report.copies
    .filter(({ listed }) => listed || !hasList)
    .sort((a, b) => rank(a) - rank(b));
  const submit = (form: FormData): void => {
    const others = ((form.get('others') ?? '') as string).split(/[,;]/);
    const names = [...(form.getAll('pupil') as string[]), ...others].filter((one) => one.trim());
    changeBook((now) =>
      names.length > 0 ? assignCopy(now, entry.id, names) : disowned(now, entry),
    );
  };
  const title = given
    ? t(`Qui a écrit « ${name} » ?`, `Who wrote "${name}"?`)
    : t('Former un groupe', 'Form a group');
  return (
    <FormDialog title={title} onSubmit={submit} onClose={onClose}>
      {!given && (
        <label class="row">
          {t('La copie du groupe', 'The group’s copy')}
          <select
            class="spring"
            value={entry.id}
            onChange={({ currentTarget }) => choose(book.copies[currentTarget.selectedIndex])}
          >
            {book.copies.map((one) => (
              <option key={one.id} value={one.id}>
                {copyLabel(book, one)}
              </option>
            ))}
          </select>
        </label>
      )}
      <div key={entry.id} class="choices scroll">
        {rows.map(({ id, label, copy }) => (
          <label key={id}>
            <input type="checkbox" name="pupil" value={label} defaultChecked={copy === entry.id} />{' '}
            {label}
            <Hint book={book} id={id} />
            {copy === undefined && <small class="quiet"> · {t('sans copie', 'no copy')}</small>}
          </label>
        ))}
      </div>
      {!hasList && (
        <label class="stack">
          {t('D’autres noms, séparés par des virgules', 'Other names, with commas between them')}
          <input name="others" />
        </label>
      )}
    </FormDialog>
  );
}

/** Before there is any copy, a group is a matter of the list. One pupil alone leaves hers. */
export function ListedGroup({ book, onClose }: OwnersProps): VNode {
  const submit = (form: FormData): void => {
    const ids = form.getAll('pupil');
    const members = book.pupils.filter(({ id }) => ids.includes(id));
    const taken = book.pupils.map(({ group = '' }) => ({ name: group }));
    const group = members.length > 1 ? freeName(members[0].name, taken) : undefined;
    changeBook((now) => ({
      ...now,
      pupils: now.pupils.map((one) => (ids.includes(one.id) ? { ...one, group } : one)),
    }));
  };
  return (
    <FormDialog title={t('Former un groupe', 'Form a group')} onSubmit={submit} onClose={onClose}>
      <p class="quiet">
        {t(
          'La copie de l’un sera proposée aux autres. Un élève coché seul quitte son groupe.',
          'The copy of one will be proposed to the others. A pupil ticked alone leaves her group.',
        )}
      </p>
      <div class="choices scroll">
        {book.pupils.map(({ id, name }) => (
          <label key={id}>
            <input type="checkbox" name="pupil" value={id} /> {name}
            <Hint book={book} id={id} />
          </label>
        ))}
      </div>
    </FormDialog>
  );
}

/** Its name, with what tells it from a copy of the same name. */
export function copyLabel({ copies }: Book, { id, copy }: BookCopy): string {
  const hasNamesake = copies.some((one) => one.id !== id && one.copy.name === copy.name);
  return hasNamesake ? `${copy.name} (${copy.moodleId ?? id})` : copy.name;
}

/** What tells a pupil from her homonym, such as her date of birth. */
export function Hint({ book, id }: { readonly book: Book; readonly id: string }): VNode | null {
  const hint = book.pupils.find((pupil) => pupil.id === id)?.hint;
  return hint === undefined ? null : <small class="quiet"> · {hint}</small>;
}
