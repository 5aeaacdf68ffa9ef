import { alikeCopies, type AlikePair, type Book } from '@nsi/grader';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { t } from '../../ui/language';
import { Dialog } from '../parts/dialog';
import { Listing } from '../parts/listing';
import { isStopped, waiting } from '../state/grading';

export function Alike({ book }: { readonly book: Book }): VNode | null {
  const [shown, show] = useState<AlikePair | undefined>(undefined);
  const isBusy = waiting.value > 0 && !isStopped.value;
  const pairs = useMemo(() => (isBusy ? [] : alikeCopies(book)), [book, isBusy]);
  if (isBusy || book.copies.length < 2) return null;
  const share = ({ likeness }: AlikePair): string => {
    const percent = Math.floor(100 * likeness);
    return t(`${percent} % en commun`, `${percent}% in common`);
  };
  return (
    <section class="card stack">
      <h3>{t('Copies ressemblantes', 'Alike copies')}</h3>
      {pairs.length === 0 && (
        <p class="quiet">
          {t(
            'Aucune ressemblance notable. Les programmes très courts ne sont pas comparés.',
            'No likeness of note. Very short programs are not compared.',
          )}
        </p>
      )}
      {pairs.map((pair, at) => (
        <p key={at}>
          <button type="button" class="link" onClick={() => show(pair)}>
            {pair.sides[0].label} · {pair.sides[1].label}
          </button>{' '}
          <small class="quiet">{share(pair)}</small>
        </p>
      ))}
      {shown && (
        <Dialog title={share(shown)} look="wide" onClose={() => show(undefined)}>
          <p class="quiet">
            {t(
              'Les lignes colorées sont les mêmes, aux noms, aux commentaires et à la mise en page près. Cela ne prouve rien, et ne change aucune note.',
              'The tinted lines are the same once names, comments and layout are ignored. That proves nothing, and changes no mark.',
            )}
          </p>
          <div class="pair">
            {shown.sides.map(({ copy, label, lines }) => (
              <div key={copy} class="stack">
                <h3>{label}</h3>
                <Listing
                  files={book.copies.find(({ id }) => id === copy)?.copy.files ?? {}}
                  marks={lines.map((line) => ({ ...line, style: 'shared' }))}
                />
              </div>
            ))}
          </div>
        </Dialog>
      )}
    </section>
  );
}
