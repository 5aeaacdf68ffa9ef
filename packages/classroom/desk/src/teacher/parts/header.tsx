import type { VNode } from 'preact';
import { LOGO } from '../../page';
import { Button } from '../../ui/button';
import { t } from '../../ui/language';
import { amend, canUndo, report, undo, writes } from '../state/binder';
import { renameClass } from '../state/classes';
import { attempt, message } from '../state/messages';
import { saveBook } from '../state/outputs';
import { addressOf, route, type Tab } from '../state/route';
import type { Binder } from '../state/shelf';
import { TextField } from './fields';
import { LanguageSwitch } from './language-switch';

/** The steps that can be gone to, each with how many things await her there. */
function tabsOf({ book, contest }: Binder): [Tab, string, number?][] {
  if (contest) {
    const entry: [Tab, string] = ['tournament', t('Participants', 'Entrants')];
    return contest.result ? [entry, ['standings', t('Classement', 'Standings')]] : [entry];
  }
  const first: [Tab, string] = ['exercise', t('Exercice', 'Exercise')];
  const year: [Tab, string] = ['year', t('Année', 'Year')];
  if (!book) return [first, year];
  return [
    first,
    ['class', t('Copies', 'Copies')],
    [
      'review',
      t('Relecture', 'Review'),
      report.value?.copies.filter(({ review }) => review).length,
    ],
    ['pupils', t('Élèves', 'Pupils'), report.value?.problems.length],
    ['export', t('Exporter', 'Export')],
    year,
  ];
}

export function Header({ open }: { readonly open: Binder }): VNode {
  const { name, book, isFiled } = open;
  const rename = (text: string): void => amend((now) => ({ ...now, name: text || now.name }));
  return (
    <header class="top" data-storing={writes.value > 0}>
      <a class="button plain home" href="#">
        <img src={LOGO} alt="" />
        {t('Accueil', 'Home')}
      </a>
      <h1 class="unseen">{name}</h1>
      {open.class && (
        <TextField
          look="name short"
          label={t('Nom de la classe', 'Name of the class')}
          value={open.class.name}
          isReady={Boolean}
          onCommit={renameClass}
        />
      )}
      <TextField
        look="name"
        label={
          open.contest
            ? t('Nom du tournoi', 'Name of the tournament')
            : t('Nom du devoir', 'Name of the assignment')
        }
        value={name}
        isReady={Boolean}
        onCommit={rename}
      />
      <nav aria-label={t('Étapes', 'Steps')} onClick={() => (message.value = undefined)}>
        {tabsOf(open).map(([tab, label, pending = 0]) => (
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
