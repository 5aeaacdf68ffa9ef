// One copy after another: the verdicts beside the code, and the teacher's last word.
import { decide, viewOfCopy, type Book, type BookRow } from '@nsi/grader';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { Button } from '../../ui/button';
import { Console } from '../../ui/console/console';
import { Session } from '../../ui/console/session';
import { t } from '../../ui/language';
import { Listing, type Place } from '../parts/listing';
import { Flag, Mark } from '../parts/mark';
import { changeBook, type Opened } from '../state/binder';
import { givenWith } from '../state/exercise';
import { message } from '../state/messages';
import { addressOf, go, route } from '../state/route';
import { DropZone } from './class';
import { Decisions } from './decisions';
import { FAILURES, FailuresScreen } from './failures';

/** The commands stay from one copy to the next, to be tried on each. */
const commands: string[] = [];

/** The flagged first. One that has been seen keeps its place, or the list would shift underfoot. */
function inOrder({ book, report }: Opened): BookRow[] {
  const doubted = new Set(book.copies.filter(({ result }) => result?.review).map(({ id }) => id));
  const rank = ({ review, copy = '' }: BookRow): number => (review || doubted.has(copy) ? 0 : 1);
  return report.copies.toSorted((a, b) => rank(a) - rank(b));
}

export function ReviewScreen(opened: Opened): VNode {
  return route.value.row === FAILURES ? <FailuresScreen {...opened} /> : <Copies {...opened} />;
}

function Copies({ book, report }: Opened): VNode {
  const rows = useMemo(() => inOrder({ book, report }), [report]);
  const asked = rows.find(({ id }) => id === route.value.row);
  const row = asked ?? rows.find(({ review }) => review) ?? rows.at(0);
  const list = useRef<HTMLElement>(null);

  const show = (one: BookRow): void => go(addressOf('review', one.id), { replace: true });
  const move = (by: number): boolean => {
    const next = row && rows[rows.indexOf(row) + by];
    if (next) show(next);
    return next !== undefined;
  };
  const approve = (): void => {
    if (row?.state === 'graded') changeBook((now) => decide(now, row.id, { kind: 'reviewed' }));
    if (move(1)) return;
    const accept = (): void => go(addressOf('export'));
    const offer = { label: t('Exporter les notes', 'Export the marks'), accept };
    const lines = [t('C’était la dernière copie.', 'That was the last copy.')];
    message.value = { tone: 'good', lines, offer };
  };

  useLayoutEffect(() => {
    if (row && !asked) show(row);
    const link = list.current?.querySelector<HTMLElement>('[aria-current=true]');
    link?.scrollIntoView({ block: 'nearest' });
    if (!document.activeElement?.matches('.sheet-foot button')) link?.focus();
  }, [row?.id, asked === undefined]);

  // Renewed before the paint, or a quick second key would act on the copy just left.
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const { key, altKey, ctrlKey, metaKey } = event;
      const target = event.target as HTMLElement;
      const isFree = altKey || target.matches('body, .roll a');
      const by = { ArrowDown: 1, ArrowUp: -1 }[key];
      const isApproval = key === 'Enter' && (ctrlKey || metaKey);
      if (!isApproval && !(by && isFree)) return;
      event.preventDefault();
      // A number that is being typed counts once its field is left.
      const said = message.peek();
      if (target.matches('input')) target.blur();
      // If it is refused, she stays to type it again.
      if (message.peek() !== said && message.peek()?.tone === 'bad') {
        target.focus();
        return;
      }
      if (by) move(by);
      else approve();
    };
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  });

  if (!row) return <DropZone />;
  return (
    <main class="screen review">
      <div class="stack">
        <nav class="card scroll roll" ref={list} aria-label={t('Copies', 'Copies')}>
          {rows.map((one) => (
            <a
              key={one.id}
              href={addressOf('review', one.id)}
              aria-current={one === row}
              tabIndex={one === row ? 0 : -1}
            >
              <span class="who">{one.label}</span>
              {one.review ? (
                <Flag />
              ) : (
                one.decisions.some(({ kind }) => kind === 'reviewed') && (
                  <span class="seen">{t('vu', 'seen')}</span>
                )
              )}
              <Mark row={one} />
            </a>
          ))}
        </nav>
        <small class="quiet keys">
          <kbd>Alt</kbd> <kbd>↑</kbd> <kbd>↓</kbd> {t('changer de copie', 'change copy')}
          <br />
          <kbd>Ctrl</kbd> <kbd>{t('Entrée', 'Enter')}</kbd> {t('vu, suivante', 'seen, next')}
        </small>
      </div>
      <Paper key={row.id} book={book} row={row}>
        <Button icon="check" look="primary" onClick={approve}>
          {t('Vu, copie suivante', 'Seen, next copy')}
        </Button>
      </Paper>
    </main>
  );
}

function Paper({ book, row, children }: { book: Book; row: BookRow; children: VNode }): VNode {
  const [place, locate] = useState<Place | undefined>(undefined);
  const entry = book.copies.find(({ id }) => id === row.copy);
  const view = useMemo(
    () => (entry ? viewOfCopy(entry.copy, row.tasks) : { files: {}, marks: [] }),
    [row],
  );
  const session = useMemo(
    () =>
      new Session(
        () => ({ ...entry?.copy, files: view.files }),
        () => givenWith(book),
      ),
    [entry?.digest],
  );
  return (
    <>
      <Decisions
        row={row}
        book={book}
        onLocate={(at) => locate({ ...at })}
        onTry={(test) => session.tryAgain(test)}
      >
        {children}
      </Decisions>
      <section class="code-side" aria-label={t('Code de l’élève', 'The pupil’s code')}>
        <Listing key={`${entry?.digest ?? ''}${row.state}`} {...view} place={place} />
        {entry && Object.keys(view.files).length > 0 && (
          <Console session={session} history={commands} onLocate={locate} />
        )}
      </section>
    </>
  );
}
