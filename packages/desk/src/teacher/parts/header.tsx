import type { VNode } from 'preact';
import { LOGO } from '../../page';
import { Button } from '../../ui/button';
import { count, t } from '../../ui/language';
import { amend, book, canUndo, report, undo, writes } from '../state/binder';
import { isStopped, waiting } from '../state/grading';
import { attempt, message } from '../state/messages';
import { saveBook } from '../state/outputs';
import { addressOf, route, type Tab } from '../state/route';
import type { Binder } from '../state/shelf';
import { TextField } from './fields';
import { LanguageSwitch } from './language-switch';

export function Header({ open }: { readonly open: Binder }): VNode {
  const { name, book, isFiled } = open;
  const flagged = report.value?.copies.filter(({ review }) => review).length;
  const tabs: [Tab, string, number?][] = [
    ['exercise', t('Exercice', 'Exercise')],
    ['class', t('Copies', 'Copies')],
    ['review', t('Relecture', 'Review'), flagged],
    ['pupils', t('Élèves', 'Pupils'), report.value?.problems.length],
    ['export', t('Exporter', 'Export')],
  ];
  const rename = (text: string): void => amend((now) => ({ ...now, name: text || now.name }));
  return (
    <header class="top" data-storing={writes.value > 0}>
      <a class="button plain home" href="#">
        <img src={LOGO} alt="" />
        {t('Accueil', 'Home')}
      </a>
      <h1 class="unseen">{name}</h1>
      <TextField
        look="name"
        label={t('Nom de la classe', 'Name of the class')}
        value={name}
        isReady={Boolean}
        onCommit={rename}
      />
      <nav aria-label={t('Étapes', 'Steps')} onClick={() => (message.value = undefined)}>
        {tabs.slice(0, book ? undefined : 1).map(([tab, label, pending = 0]) => (
          <a key={tab} href={addressOf(tab)} aria-current={route.value.tab === tab && 'page'}>
            {label}
            {pending > 0 && <span class="badge">{pending}</span>}
          </a>
        ))}
      </nav>
      <Button
        icon="undo"
        look="small"
        label={t('Annuler la dernière modification', 'Undo the last change')}
        disabled={!canUndo.value}
        onClick={undo}
      />
      {book && (
        <Button
          icon={isFiled ? 'check' : 'download'}
          look={`small filing ${isFiled ? 'filed' : ''}`}
          onClick={() => attempt(() => saveBook(book))}
        >
          {isFiled
            ? t('Carnet enregistré', 'Book saved')
            : t('Carnet à enregistrer', 'Book to save')}
        </Button>
      )}
      <LanguageSwitch />
    </header>
  );
}

export function Progress(): VNode | null {
  if (waiting.value === 0) return null;
  const total = book.value?.copies.length ?? 0;
  const left = count(
    waiting.value,
    t('copie restante', 'copy left'),
    t('copies restantes', 'copies left'),
  );
  const name = isStopped.value
    ? t('Correction arrêtée', 'Grading stopped')
    : t('Correction en cours', 'Grading');
  return (
    <section class="progress" aria-label={t('Correction', 'Grading')}>
      <strong class={isStopped.value ? '' : 'busy'}>{name}</strong>
      <progress aria-label={name} max={total} value={total - waiting.value} />
      {waiting.value === total && !isStopped.value
        ? t('Python démarre…', 'Python is starting…')
        : left}
      <Button
        icon={isStopped.value ? 'play' : 'stop'}
        look="small"
        onClick={() => (isStopped.value = !isStopped.value)}
      >
        {isStopped.value ? t('Reprendre', 'Resume') : t('Arrêter', 'Stop')}
      </Button>
    </section>
  );
}
