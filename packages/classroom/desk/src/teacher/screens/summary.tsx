// What stands beside the marks.
import { failuresOf, type BookReport, type ClassView } from '@nsi/grader';
import { Figures, Picture } from '@nsi/pages';
import type { VNode } from 'preact';
import { decimal, locale, t } from '../../ui/language';
import { addressOf } from '../state/route';
import { FailureLink } from './failures';

const BINS = 10;
const MAX_MISTAKES = 10;

export function Spread({
  report,
  statistics,
}: { report: BookReport } & Required<Pick<ClassView, 'statistics'>>): VNode {
  const { outOf } = report.settings;
  const ranks = report.copies.flatMap(({ mark }) =>
    mark === null ? [] : Math.min(BINS - 1, Math.floor((BINS * mark) / outOf)),
  );
  const bins = Array.from(
    { length: BINS },
    (_, bin) => ranks.filter((rank) => rank === bin).length,
  );
  return (
    <section class="card" aria-label={t('Statistiques', 'Statistics')}>
      <Figures locale={locale.value} statistics={statistics} />
      <div class="histogram" aria-hidden="true">
        {bins.map((size, bin) => (
          <span
            key={bin}
            style={{ height: `${(100 * size) / Math.max(...bins)}%` }}
            title={String(size)}
          />
        ))}
      </div>
      <small class="axis quiet" aria-hidden="true">
        {[0, outOf / 2, outOf].map((mark) => (
          <span key={mark}>{decimal(mark)}</span>
        ))}
      </small>
    </section>
  );
}

export function Mistakes({ report }: { readonly report: BookReport }): VNode | null {
  const commonest = failuresOf(report)
    .filter(({ mistake }) => mistake)
    .sort((a, b) => b.rows.length - a.rows.length)
    .slice(0, MAX_MISTAKES);
  if (commonest.length === 0) return null;
  return (
    <section class="card stack">
      <h3>{t('Erreurs les plus fréquentes', 'Commonest mistakes')}</h3>
      <p class="quiet">
        {t('Ouvrez-en une pour décider en une fois.', 'Open one to decide once for all.')}
      </p>
      <div>
        {commonest.map((one, rank) => (
          <FailureLink key={rank} to={one} look="common">
            <span class="badge">{one.rows.length}</span>
            <span>
              {one.mistake} <code class="quiet">{one.task}</code>
            </span>
          </FailureLink>
        ))}
      </div>
    </section>
  );
}

export function Drawings({ report }: { readonly report: BookReport }): VNode | null {
  const drawn = report.copies.flatMap(({ id, label, tasks }) => {
    const drawing = tasks.findLast((task) => task.drawing)?.drawing;
    return drawing ? (
      <a key={id} href={addressOf('review', id)}>
        <Picture drawing={drawing} label="" />
        {label}
      </a>
    ) : (
      []
    );
  });
  if (drawn.length === 0) return null;
  return (
    <section class="card stack">
      <h3>{t('Dessins', 'Drawings')}</h3>
      <div class="drawings">{drawn}</div>
    </section>
  );
}
