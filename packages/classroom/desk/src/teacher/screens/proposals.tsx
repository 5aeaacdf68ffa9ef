import { confirmCopies, leaveCopy } from '@nsi/grader';
import type { VNode } from 'preact';
import { Button } from '../../ui/button';
import { t } from '../../ui/language';
import { changeBook, undo, type Opened } from '../state/binder';
import { tell } from '../state/messages';

function answer(yes: readonly string[], no: readonly string[]): void {
  changeBook((book) => no.reduce(leaveCopy, confirmCopies(book, yes)));
  tell(
    t(
      `Propositions confirmées : ${yes.length} ; refusées : ${no.length}.`,
      `Proposals confirmed: ${yes.length}; refused: ${no.length}.`,
    ),
    undo,
  );
}

/** The copies that are probably some pupil's, to confirm at once. */
export function Proposals({ book, report }: Opened): VNode | null {
  const proposals = report.problems.flatMap(({ kind, row, copies }) => {
    const pupil = report.copies.find(({ id }) => id === row);
    const entry = book.copies.find(({ id }) => id === copies[0]);
    return kind === 'proposed' && pupil && entry ? [{ ...pupil, file: entry.copy.name }] : [];
  });
  if (proposals.length === 0) return null;
  const ids = proposals.map(({ id }) => id);
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    const ticked = new FormData(event.currentTarget as HTMLFormElement).getAll('row') as string[];
    answer(
      ticked,
      ids.filter((id) => !ticked.includes(id)),
    );
  };
  return (
    <form class="card stack" onSubmit={submit}>
      <h3>{t('Copies à confirmer', 'Copies to confirm')}</h3>
      <p class="quiet">
        {t(
          'D’après un nom voisin ou un groupe de la liste. Ces élèves n’ont pas encore de note : décochez ce qui est faux.',
          'From a near name, or a group of the list. These pupils have no mark yet: untick what is wrong.',
        )}
      </p>
      <div class="choices scroll">
        {proposals.map(({ id, label, file }) => (
          <label key={id}>
            <input type="checkbox" name="row" value={id} defaultChecked /> {label} ←{' '}
            <code>{file}</code>
          </label>
        ))}
      </div>
      <div class="row">
        <Button icon="check" look="primary">
          {t('Confirmer', 'Confirm')}
        </Button>
        <Button look="plain" onClick={() => answer([], ids)}>
          {t('Tout refuser', 'Refuse all')}
        </Button>
      </div>
    </form>
  );
}
