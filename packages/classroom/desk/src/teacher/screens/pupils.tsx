// The class list, whose each copy is, and the groups.
import { leaveCopy, setClassList, type Book, type BookCopy, type BookRow } from '@nsi/grader';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../ui/button';
import { chooseFiles } from '../../ui/files';
import { t } from '../../ui/language';
import { FormDialog } from '../parts/dialog';
import { changeBook, undo, type Opened } from '../state/binder';
import { take, takeClassList, takeCopyFor } from '../state/intake';
import { tell } from '../state/messages';
import { Problems } from './problems';
import { Proposals } from './proposals';
import {
  copyLabel,
  Hint,
  ListedGroup,
  Newcomer,
  Owners,
  PastedList,
  remove,
} from './pupil-dialogs';

function leave({ id, label }: BookRow): void {
  changeBook((book) => leaveCopy(book, id));
  tell(t(`${label} n’a plus de copie.`, `${label} no longer has a copy.`), undo);
}

function removeList(): void {
  changeBook((book) => setClassList(book, []));
  tell(t('La liste de la classe est retirée.', 'The class list is removed.'), undo);
}

export function PupilsScreen({ book, report }: Opened): VNode {
  const [settling, settle] = useState<BookCopy | undefined>(undefined);
  const [asking, ask] = useState<'group' | 'list' | 'pupil' | undefined>(undefined);
  const [leaver, askAbout] = useState<BookRow | undefined>(undefined);
  const entries = new Map(book.copies.map((entry) => [entry.id, entry]));
  const hasList = book.pupils.some(({ listed }) => listed);
  const Grouping = entries.size > 0 ? Owners : ListedGroup;
  return (
    <main class="screen stack">
      <div class="row">
        <h2 class="spring title">{t('Élèves et groupes', 'Pupils and groups')}</h2>
        {hasList && (
          <Button look="plain" onClick={removeList}>
            {t('Retirer la liste', 'Remove the list')}
          </Button>
        )}
        {hasList && (
          <Button icon="add" onClick={() => ask('pupil')}>
            {t('Ajouter un élève', 'Add a pupil')}
          </Button>
        )}
        <Button
          icon="people"
          disabled={entries.size === 0 && !hasList}
          onClick={() => ask('group')}
        >
          {t('Former un groupe', 'Form a group')}
        </Button>
        <Button icon="copy" onClick={() => ask('list')}>
          {t('Coller une liste', 'Paste a list')}
        </Button>
        <Button
          icon="upload"
          look={hasList ? '' : 'primary'}
          onClick={() => take(chooseFiles(), takeClassList)}
        >
          {t('Charger la liste de la classe', 'Load the class list')}
        </Button>
      </div>
      <div class="columns">
        <section class="card scroll sheet people" aria-label={t('Élèves', 'Pupils')} tabIndex={0}>
          <table>
            <thead>
              <tr>
                <th>{t('Élève', 'Pupil')}</th>
                <th>{t('Copie', 'Copy')}</th>
                <th>
                  <span class="unseen">Actions</span>
                </th>
              </tr>
            </thead>
            <tbody>
              {report.copies.map((row) => (
                <Line
                  key={row.id}
                  book={book}
                  row={row}
                  entry={entries.get(row.copy ?? '')}
                  onSettle={settle}
                  onRemove={askAbout}
                />
              ))}
            </tbody>
          </table>
        </section>
        <div class="stack scroll side">
          <Proposals book={book} report={report} />
          <Problems book={book} report={report} onSettle={settle} />
          <section class="card stack">
            <h3>{t('La liste de la classe', 'The class list')}</h3>
            <p class="quiet">
              {t(
                'Un fichier CSV ou .xlsx de Pronote, de Moodle ou d’un tableur, un nom par ligne, ou le carnet d’un autre devoir. Elle montre qui n’a rien rendu, et met la colonne pour Pronote dans le bon ordre.',
                'A CSV or .xlsx file from Pronote, Moodle or a spreadsheet, one name a line, or another assignment’s book. It shows who handed nothing in, and puts the column for Pronote in the right order.',
              )}
            </p>
            <h3>{t('Les groupes', 'Groups')}</h3>
            <p class="quiet">
              {t(
                'Un groupe rend une seule copie : cochez tous les élèves qui l’ont écrite. Chacun reçoit la note, que vous pouvez ensuite ajuster pour lui seul.',
                'A group hands in one copy: tick all the pupils who wrote it. Each gets the mark, which you may then adjust for her alone.',
              )}
            </p>
          </section>
        </div>
      </div>
      {settling && (
        <Owners book={book} report={report} entry={settling} onClose={() => settle(undefined)} />
      )}
      {leaver && <Removal row={leaver} onClose={() => askAbout(undefined)} />}
      {asking === 'group' && (
        <Grouping book={book} report={report} onClose={() => ask(undefined)} />
      )}
      {asking === 'pupil' && <Newcomer onClose={() => ask(undefined)} />}
      {asking === 'list' && <PastedList onClose={() => ask(undefined)} />}
    </main>
  );
}

/** Past that many others, a group goes by its name. */
const MAX_MATES = 3;

/** Whose copy she shares, or whom the list puts her with until there is one. */
function companyOf({ pupils }: Book, { id, mates, copy }: BookRow): string {
  const group = copy === undefined ? pupils.find((one) => one.id === id)?.group : undefined;
  const others = pupils.filter((one) => group && one.group === group && one.id !== id);
  if (others.length > MAX_MATES) return t(` groupe : ${group ?? ''}`, ` group: ${group ?? ''}`);
  const names = [...mates, ...others.map(({ name }) => name)];
  return names.length > 0 ? ` ${t('avec', 'with')} ${names.join(', ')}` : '';
}

function Line({
  book,
  row,
  entry,
  onSettle,
  onRemove,
}: {
  book: Book;
  row: BookRow;
  entry?: BookCopy;
  onSettle: (entry: BookCopy) => void;
  onRemove: (row: BookRow) => void;
}): VNode {
  const bin = (): void => {
    if (!entry) onRemove(row);
    else if (row.mates.length > 0) leave(row);
    else remove(row.id, entry.copy.name);
  };
  const give = (): Promise<void> =>
    take(chooseFiles({ multiple: true }), (files) => takeCopyFor(row.label, files));
  return (
    <tr>
      <th scope="row">
        {row.label}
        <Hint book={book} id={row.id} />
        <small class="quiet">{companyOf(book, row)}</small>
      </th>
      <td class={entry ? '' : 'quiet'}>
        {(entry && copyLabel(book, entry)) ??
          (row.state === 'unsure' ? t('à attribuer', 'to settle') : t('non rendu', 'no copy'))}
      </td>
      <td class="actions">
        {entry && (
          <Button look="small" onClick={() => onSettle(entry)}>
            {t('Attribuer', 'Assign')}
          </Button>
        )}
        <Button look="small" onClick={give}>
          {entry ? t('Remplacer', 'Replace') : t('Donner une copie', 'Give a copy')}
        </Button>
        <Button
          icon="trash"
          look="small plain danger"
          label={
            row.mates.length > 0
              ? t(`Retirer ${row.label} de son groupe`, `Take ${row.label} out of her group`)
              : entry
                ? t(`Retirer la copie de ${row.label}`, `Remove the copy of ${row.label}`)
                : t(`Retirer ${row.label}`, `Remove ${row.label}`)
          }
          onClick={bin}
        />
      </td>
    </tr>
  );
}

function Removal({ row, onClose }: { readonly row: BookRow; readonly onClose: () => void }): VNode {
  const title = t(`Retirer ${row.label} de la classe ?`, `Take ${row.label} out of the class?`);
  return (
    <FormDialog title={title} onSubmit={() => remove(row.id, row.label)} onClose={onClose}>
      <p class="prose">
        {t(
          'La colonne pour Pronote aura une ligne de moins. Si cet élève figure encore dans Pronote, toutes les notes suivantes seront décalées.',
          'The column for Pronote will be one line shorter. If this pupil is still in Pronote, every later mark will be shifted.',
        )}
      </p>
    </FormDialog>
  );
}
