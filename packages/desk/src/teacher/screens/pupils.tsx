// The class list, whose each copy is, and the groups.
import { assignCopy, removeCopy, setClassList, type BookCopy, type BookRow } from '@nsi/grader';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../ui/button';
import { chooseFiles } from '../../ui/files';
import { explain, t } from '../../ui/language';
import { Dialog } from '../parts/dialog';
import { changeBook, undo, type Opened } from '../state/binder';
import { take, takeClassList, takeCopyFor } from '../state/intake';
import { tell } from '../state/messages';

function remove(id: string, name: string): void {
  changeBook((book) => removeCopy(book, id));
  tell(
    t(`« ${name} » ne figure plus dans le carnet.`, `"${name}" is no longer in the book.`),
    undo,
  );
}

export function PupilsScreen({ book, report }: Opened): VNode {
  const [settling, settle] = useState<BookCopy | undefined>(undefined);
  const entries = new Map(book.copies.map((entry) => [entry.id, entry]));
  const hasList = book.pupils.some(({ listed }) => listed);
  return (
    <main class="screen stack">
      <div class="row">
        <h2 class="spring title">{t('Élèves et groupes', 'Pupils and groups')}</h2>
        {hasList && (
          <Button look="plain" onClick={() => changeBook((now) => setClassList(now, []))}>
            {t('Retirer la liste', 'Remove the list')}
          </Button>
        )}
        <Button
          icon="people"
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
                'Choisissez « Attribuer » sur une copie, puis cochez tous les élèves qui l’ont écrite. Chacun reçoit la note, que vous pouvez ensuite ajuster pour lui seul.',
                'Choose "Assign" on a copy, then tick all the pupils who wrote it. Each gets the mark, which you may then adjust for her alone.',
              )}
            </p>
          </section>
        </div>
      </div>
      {settling && (
        <Owners book={book} report={report} entry={settling} onClose={() => settle(undefined)} />
      )}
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

function Owners({
  book,
  report,
  entry,
  onClose,
}: Opened & { entry: BookCopy; onClose: () => void }): VNode {
  const [problem, setProblem] = useState('');
  const hasList = book.pupils.some(({ listed }) => listed);
  // Those who have no copy are the likeliest.
  const rank = ({ copy }: BookRow): number => (copy === entry.id ? 0 : copy === undefined ? 1 : 2);
  const rows = report.copies
    .filter(({ listed }) => listed || !hasList)
    .sort((a, b) => rank(a) - rank(b));
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    const form = new FormData(event.currentTarget as HTMLFormElement);
    const others = ((form.get('others') ?? '') as string).split(/[,;]/);
    const names = [...(form.getAll('pupil') as string[]), ...others].filter((name) => name.trim());
    try {
      changeBook((now) => assignCopy(now, entry.id, names));
      onClose();
    } catch (error) {
      setProblem(explain(error));
    }
  };
  return (
    <Dialog
      title={t(`Qui a écrit « ${entry.copy.name} » ?`, `Who wrote "${entry.copy.name}"?`)}
      onClose={onClose}
    >
      <form class="stack" onSubmit={submit}>
        <div class="choices scroll">
          {rows.map(({ id, label, copy }) => (
            <label key={id}>
              <input
                type="checkbox"
                name="pupil"
                value={label}
                defaultChecked={copy === entry.id}
              />{' '}
              {label}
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
        {problem && (
          <p class="notice bad" role="alert">
            {problem}
          </p>
        )}
        <Button icon="check" look="primary">
          {t('Valider', 'Confirm')}
        </Button>
      </form>
    </Dialog>
  );
}
