// All who made one mistake, with their code, and one decision for them.
import { decideForAll, failuresOf, viewOfCopy } from '@nsi/grader';
import type { BookCopy, BookRow, Decision, Failure } from '@nsi/grader';
import { MARK_WORDS } from '@nsi/pages';
import { signal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../ui/button';
import { count, decimal, locale, numberIn, t } from '../../ui/language';
import { countPupils } from '../counts';
import { CommentField } from '../parts/comment';
import { Flag } from '../parts/mark';
import { binder, changeBook, undo, type Opened } from '../state/binder';
import { ask, attempt, tell } from '../state/messages';
import { addressOf } from '../state/route';

/** In the address, in place of a row. */
export const FAILURES = 'failures';

/** Lines shown on each side of a fault that is not a whole function. */
const CONTEXT = 4;

interface Draft {
  readonly ticked: readonly string[];
  readonly points: string;
  readonly text: string;
}

/** What she has not applied yet waits while she reads a copy, or another mistake. */
const drafts = new Map<string, Draft>();
addEventListener('beforeunload', (event) => {
  if ([...drafts.values()].some(({ points, text }) => points || text)) event.preventDefault();
});

const chosen = signal('');
const keyOf = ({ task, mistake = '' }: Failure): string => `${task} ${mistake}`;

interface LinkProps {
  /** With none, there is no link. */
  readonly to?: Failure;
  readonly look?: string;
  readonly label?: string;
  readonly isCurrent?: boolean;
  readonly children: ComponentChildren;
}

export function FailureLink({ to, look, label, isCurrent, children }: LinkProps): VNode {
  if (!to) return <>{children}</>;
  return (
    <a
      class={look}
      href={addressOf('review', FAILURES)}
      aria-label={label}
      title={label}
      aria-current={isCurrent}
      onClick={() => (chosen.value = keyOf(to))}
    >
      {children}
    </a>
  );
}

export function FailuresScreen({ book, report }: Opened): VNode {
  const all = failuresOf(report);
  const failure = all.find((one) => keyOf(one) === chosen.value) ?? all.at(0);
  return (
    <main class="screen review failures">
      <nav class="card scroll roll" aria-label={t('Tâches et erreurs', 'Tasks and mistakes')}>
        {all.map((one) => (
          <FailureLink key={keyOf(one)} to={one} isCurrent={one === failure}>
            {one.mistake ? <small>{one.mistake}</small> : <code class="who">{one.task}</code>}
            <span class="badge">{one.rows.length}</span>
          </FailureLink>
        ))}
      </nav>
      {failure ? (
        <Makers key={keyOf(failure)} book={book} report={report} failure={failure} />
      ) : (
        <p class="empty quiet">{t('Aucune tâche manquée.', 'No task was failed.')}</p>
      )}
    </main>
  );
}

function Makers({ book, report, failure }: Opened & { readonly failure: Failure }): VNode {
  const { task, mistake, rows } = failure;
  const isDecided = ({ decisions }: BookRow): boolean =>
    decisions.some((one) => one.kind === 'task' && one.name === task);
  const isLikely = (row: BookRow): boolean =>
    !isDecided(row) && row.tasks.some(({ id, status }) => id === task && status === 'failed');
  const key = `${binder.value?.id ?? ''} ${keyOf(failure)}`;
  const fresh = { ticked: rows.filter(isLikely).map(({ id }) => id), points: '', text: '' };
  const [draft, setDraft] = useState(drafts.get(key) ?? fresh);
  const { ticked, points, text } = draft;
  const edit = (part: Partial<Draft>): void => {
    drafts.set(key, { ...draft, ...part });
    setDraft({ ...draft, ...part });
  };
  const picked = rows.filter(({ id }) => ticked.includes(id));
  const overwritten = points === '' ? [] : picked.filter(isDecided);
  const max = report.settings.weights.find(({ name }) => name === task)?.points ?? 0;
  const decisions: Decision[] = [
    ...(points ? [{ kind: 'task', name: task, points: numberIn(points) } as const] : []),
    ...(text.trim() ? [{ kind: 'comment', text: text.trim() } as const] : []),
  ];

  const apply = async (): Promise<void> => {
    const title = t('Remplacer les points déjà donnés ?', 'Replace the points already given?');
    const names = overwritten.map(({ label }) => label).join(', ');
    if (names && !(await ask(title, [names], { yes: t('Remplacer', 'Replace') }))) return;
    const ids = picked.map(({ id }) => id);
    changeBook((now) => decisions.reduce((last, one) => decideForAll(last, ids, one), now));
    drafts.delete(key);
    setDraft({ ticked, points: '', text: '' });
    tell(
      t(`Décidé pour ${countPupils(ids.length)}.`, `Decided for ${countPupils(ids.length)}.`),
      undo,
    );
  };
  const box = (some: readonly BookRow[]): VNode => {
    const ids = some.map(({ id }) => id);
    const isTicked = ids.every((id) => ticked.includes(id));
    const rest = ticked.filter((id) => !ids.includes(id));
    const toggle = (): void => edit({ ticked: isTicked ? rest : [...rest, ...ids] });
    return <input type="checkbox" checked={isTicked} onChange={toggle} />;
  };

  return (
    <section class="card paper" aria-label={task}>
      <div class="row sheet-head">
        <h2 class="spring">
          <code>{task}</code> {mistake}
        </h2>
        <label>
          {box(rows)} {t('Tous', 'All')}
        </label>
      </div>
      <div class="row ruling">
        <span class="points">
          <input
            class="number"
            inputMode="decimal"
            autocomplete="off"
            aria-label={t(`Points de ${task}`, `Points of ${task}`)}
            placeholder="pts"
            value={points}
            onInput={({ currentTarget }) => edit({ points: currentTarget.value.trim() })}
          />
          <span class="quiet">/ {decimal(max)}</span>
        </span>
        <CommentField
          label={t('Commentaire, ajouté au leur', 'Comment, added to theirs')}
          value={text}
          others={report.copies}
          onChange={(typed) => edit({ text: typed })}
        />
        <Button
          icon="check"
          look="primary"
          disabled={picked.length === 0 || decisions.length === 0}
          onClick={() => attempt(apply)}
        >
          {t(`Appliquer à ${countPupils(picked.length)}`, `Apply to ${countPupils(picked.length)}`)}
        </Button>
      </div>
      <div class="scroll makers">
        {[...new Set(rows.map(({ copy }) => copy))].map((copy) => {
          const members = rows.filter((row) => row.copy === copy);
          const entry = book.copies.find(({ id }) => id === copy);
          return (
            <article key={copy} class="stack">
              {members.map((row) => (
                <Maker key={row.id} row={row} task={task} box={box([row])} />
              ))}
              {entry && <Excerpt entry={entry} row={members[0]} task={task} />}
            </article>
          );
        })}
      </div>
    </section>
  );
}

function Maker({ row, task, box }: { row: BookRow; task: string; box: VNode }): VNode {
  const { points = 0, autoPoints } = row.tasks.find(({ id }) => id === task) ?? {};
  const isFixed = row.decisions.some(({ kind }) => kind === 'mark');
  return (
    <div class="row">
      <label class="spring">
        {box} <strong>{row.label}</strong> {row.review && <Flag />}
      </label>
      {isFixed && (
        <small>{t('note fixée, qui ne changera pas', 'a set mark, which will stay')}</small>
      )}
      <span class={autoPoints === undefined ? 'quiet' : 'given'}>
        {autoPoints !== undefined && t('vous : ', 'you: ')}
        {count(points, 'pt', 'pts')}
      </span>
      <a href={addressOf('review', row.id)}>{t('sa copie', 'her copy')}</a>
      {row.comment && <small class="said prose quiet">{row.comment}</small>}
    </div>
  );
}

/** The function at fault, or the lines round the one that raised, and the case that shows it. */
function Excerpt({ entry, row, task }: { entry: BookCopy; row: BookRow; task: string }): VNode {
  const verdict = entry.result?.tasks.find(({ id }) => id === task);
  const { files, marks } = viewOfCopy(entry.copy, verdict && [verdict]);
  const [shown, words] = [verdict?.counterexample, MARK_WORDS[locale.value]];
  const [first, last] = [marks.at(0), marks.at(-1)];
  const margin = first === last ? CONTEXT : 0;
  const lines = (first ? files[first.file].split('\n') : [])
    .map((text, at) => ({ text, line: at + 1 }))
    .slice(Math.max(0, (first?.line ?? 0) - 1 - margin), (last?.line ?? 0) + margin);
  return (
    <>
      {first && (
        <pre tabIndex={0} role="group" aria-label={`${row.label}, ${first.file}`}>
          {lines.map(({ text, line }) => (
            <div key={line} data-line={line} class={margin && line === first.line ? 'at' : ''}>
              {text}
            </div>
          ))}
        </pre>
      )}
      <small class="prose">{verdict?.message}</small>
      {shown && (
        <pre class="case" tabIndex={0} role="group" aria-label={`${row.label}, ${words.call}`}>
          {[
            shown.call,
            words.labelled(words.expected, shown.expected),
            words.labelled(words.got, shown.got),
            ...(shown.picture ? [shown.picture] : []),
          ].join('\n')}
        </pre>
      )}
    </>
  );
}
