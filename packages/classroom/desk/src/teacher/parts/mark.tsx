import type { BookRow } from '@nsi/grader';
import type { VNode } from 'preact';
import { Icon } from '../../ui/button';
import { decimal, t } from '../../ui/language';

/** The mark, or why there is none. */
export function Mark({ row }: { readonly row: BookRow }): VNode {
  if (row.mark !== null) return <strong class="mark">{decimal(row.mark)}</strong>;
  const reason = {
    absent: t('non rendu', 'no copy'),
    waiting: t('en attente', 'waiting'),
    unsure: t('à attribuer', 'to settle'),
    graded: t('à noter', 'to mark'),
  };
  return <small class="mark quiet">{reason[row.state]}</small>;
}

export function Flag(): VNode {
  const name = t('à revoir', 'to review');
  return (
    <span class="flag" role="img" aria-label={name} title={name}>
      <Icon name="flag" />
    </span>
  );
}
