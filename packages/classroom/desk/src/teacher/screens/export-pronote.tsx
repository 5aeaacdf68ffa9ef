import { formatReport, pronoteLines, type BookReport } from '@nsi/grader';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../ui/button';
import { count, t } from '../../ui/language';
import { Outlet } from '../parts/outlet';
import { tell } from '../state/messages';

export function Pronote({ report }: { readonly report: BookReport }): VNode {
  const [isRefused, setRefused] = useState(false);
  const column = formatReport(report, 'pronote');
  const rows = pronoteLines(report);
  const lines = count(rows.length, t('ligne', 'line'), t('lignes', 'lines'));
  const order = report.copies.some(({ listed }) => listed)
    ? t('dans l’ordre de votre liste', 'in the order of your list')
    : t(
        'par nom de famille. Chargez la liste dans « Élèves » pour être sûr de l’ordre et des absents',
        'by surname. Load the list under "Pupils" to be sure of the order and of absentees',
      );
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(column);
      tell(
        t(
          'La colonne est copiée : collez-la dans Pronote.',
          'The column is copied: paste it in Pronote.',
        ),
      );
    } catch {
      setRefused(true);
    }
  };
  const byHand = t(
    'Le presse-papiers est refusé : copiez cette colonne avec Ctrl+C.',
    'The clipboard is refused: copy this column with Ctrl+C.',
  );
  return (
    <Outlet
      icon="copy"
      title="Pronote"
      text={t(
        `Une colonne de ${lines} à coller, ${order}.`,
        `One column of ${lines} to paste, ${order}.`,
      )}
      notes={
        <>
          <ol
            class="column scroll"
            tabIndex={0}
            aria-label={t('La colonne et ses noms', 'The column and its names')}
          >
            {rows.map(({ label, cell }) => (
              <li key={label}>
                <b>{cell}</b> {label}
              </li>
            ))}
          </ol>
          {isRefused && (
            <label class="stack notice">
              {byHand}
              <textarea
                readOnly
                autocomplete="off"
                rows={3}
                value={column}
                onFocus={({ currentTarget }) => currentTarget.select()}
              />
            </label>
          )}
        </>
      }
    >
      <Button icon="copy" onClick={copy}>
        {t('Copier la colonne', 'Copy the column')}
      </Button>
    </Outlet>
  );
}
