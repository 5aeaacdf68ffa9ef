// The names that were not matched, each with what she can say of it.
import { leaveCopy, type BookCopy } from '@nsi/grader';
import type { VNode } from 'preact';
import { Button } from '../../ui/button';
import { t } from '../../ui/language';
import { changeBook, type Opened } from '../state/binder';
import { attempt } from '../state/messages';
import { addPupil, copyLabel, remove } from './pupil-dialogs';

interface Props extends Opened {
  readonly onSettle: (entry: BookCopy) => void;
}

export function Problems({ book, report, onSettle }: Props): VNode | null {
  const entries = new Map(book.copies.map((entry) => [entry.id, entry]));
  const problems = report.problems.filter(({ kind }) => kind !== 'proposed');
  const nameOf = (row?: string): string => report.copies.find(({ id }) => id === row)?.name ?? '';
  if (problems.length === 0) return null;
  return (
    <section class="card stack">
      <h3>{t('Noms à vérifier', 'Names to settle')}</h3>
      {problems.map(({ message, copies, kind, row }) => (
        <div key={message} class="notice stack">
          {message}
          {copies
            .flatMap((id) => entries.get(id) ?? [])
            .map((entry) => (
              <div key={entry.id} class="row">
                <Button look="small" onClick={() => onSettle(entry)}>
                  {t(
                    `Attribuer « ${copyLabel(book, entry)} »`,
                    `Assign "${copyLabel(book, entry)}"`,
                  )}
                </Button>
                {kind === 'unused' && (
                  <Button look="small danger" onClick={() => remove(entry.id, entry.copy.name)}>
                    {t('Retirer', 'Remove')}
                  </Button>
                )}
              </div>
            ))}
          {kind === 'unlisted' && (
            <div class="row">
              <Button look="small" onClick={() => attempt(() => addPupil(nameOf(row)))}>
                {t('Ajouter à la liste', 'Add to the list')}
              </Button>
            </div>
          )}
          {kind === 'ambiguous' && row !== undefined && (
            <div class="row">
              <Button look="small" onClick={() => changeBook((now) => leaveCopy(now, row))}>
                {t('Aucune n’est la sienne', 'None is hers')}
              </Button>
            </div>
          )}
        </div>
      ))}
    </section>
  );
}
