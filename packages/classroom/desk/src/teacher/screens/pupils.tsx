// The class list, whose each copy is, and the groups.
import { removeCopy, setClassList, type BookCopy, type BookRow } from '@nsi/grader';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../ui/button';
import { chooseFiles } from '../../ui/files';
import { t } from '../../ui/language';
import { changeBook, undo, type Opened } from '../state/binder';
import { take, takeClassList, takeCopyFor } from '../state/intake';
import { tell } from '../state/messages';
import { Owners, PastedList } from './pupil-dialogs';

function remove(id: string, name: string): void {
  changeBook((book) => removeCopy(book, id));
  tell(
    t(`« ${name} » ne figure plus dans le carnet.`, `"${name}" is no longer in the book.`),
    undo,
  );
}

function removeList(): void {
  changeBook((book) => setClassList(book, []));
  tell(t('La liste de la classe est retirée.', 'The class list is removed.'), undo);
}

export function PupilsScreen({ book, report }: Opened): VNode {
  const [settling, settle] = useState<BookCopy | undefined>(undefined);
  const [asking, ask] = useState<'group' | 'list' | undefined>(undefined);
  const entries = new Map(book.copies.map((entry) => [entry.id, entry]));
  const hasList = book.pupils.some(({ listed }) => listed);
  return (
    <main class="screen stack">
      <div class="row">
        <h2 class="spring title">{t('Élèves et groupes', 'Pupils and groups')}</h2>
        {hasList && (
          <Button look="plain" onClick={removeList}>
            {t('Retirer la liste', 'Remove the list')}
          </Button>
        )}
        <Button icon="people" disabled={entries.size === 0} onClick={() => ask('group')}>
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
                  row={row}
                  entry={entries.get(row.copy ?? '')}
                  onSettle={settle}
                />
              ))}
            </tbody>
          </table>
        </section>
        <div class="stack scroll side">
          {report.problems.length > 0 && (
            <section class="card stack">
              <h3>{t('Noms à vérifier', 'Names to settle')}</h3>
              {report.problems.map(({ message, copies, kind }) => (
                <div key={message} class="notice stack">
                  {message}
                  {copies
                    .flatMap((id) => entries.get(id) ?? [])
                    .map((entry) => (
                      <div key={entry.id} class="row">
                        <Button look="small" onClick={() => settle(entry)}>
                          {t(`Attribuer « ${entry.copy.name} »`, `Assign "${entry.copy.name}"`)}
                        </Button>
                        {kind === 'unused' && (
                          <Button
                            look="small danger"
                            onClick={() => remove(entry.id, entry.copy.name)}
                          >
                            {t('Retirer', 'Remove')}
                          </Button>
                        )}
                      </div>
                    ))}
                </div>
              ))}
            </section>
          )}
          <section class="card stack">
            <h3>{t('La liste de la classe', 'The class list')}</h3>
            <p class="quiet">
              {t(
                'Un fichier CSV de Pronote, de Moodle ou d’un tableur, ou un nom par ligne. Elle montre qui n’a rien rendu, et met la colonne pour Pronote dans le bon ordre.',
                'A CSV file from Pronote, Moodle or a spreadsheet, or one name a line. It shows who handed nothing in, and puts the column for Pronote in the right order.',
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
      {asking === 'group' && <Owners book={book} report={report} onClose={() => ask(undefined)} />}
      {asking === 'list' && <PastedList onClose={() => ask(undefined)} />}
    </main>
  );
}

function Line({
  row,
  entry,
  onSettle,
}: {
  row: BookRow;
  entry?: BookCopy;
  onSettle: (entry: BookCopy) => void;
}): VNode {
  const give = (): Promise<void> =>
    take(chooseFiles({ multiple: true }), (files) => takeCopyFor(row.label, files));
  return (
    <tr>
      <th scope="row">
        {row.label}
        {row.mates.length > 0 && (
          <small class="quiet">
            {' '}
            {t('avec', 'with')} {row.mates.join(', ')}
          </small>
        )}
      </th>
      <td class={entry ? '' : 'quiet'}>
        {entry?.copy.name ??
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
            entry
              ? t(`Retirer la copie de ${row.label}`, `Remove the copy of ${row.label}`)
              : t(`Retirer ${row.label}`, `Remove ${row.label}`)
          }
          onClick={() => remove(row.id, entry?.copy.name ?? row.label)}
        />
      </td>
    </tr>
  );
}
