import {
  decide,
  failuresOf,
  takeBack,
  type Book,
  type BookRow,
  type Decision,
  type DecisionKey,
} from '@nsi/grader';
import { Verdict } from '@nsi/pages';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button, Icon } from '../../ui/button';
import { decimal, locale, t } from '../../ui/language';
import { CommentField } from '../parts/comment';
import { NumberField } from '../parts/fields';
import type { Place } from '../parts/listing';
import { changeBook, report } from '../state/binder';
import { attempt } from '../state/messages';
import { addressOf } from '../state/route';
import { FailureLink } from './failures';

interface Props {
  readonly book: Book;
  readonly row: BookRow;
  readonly onLocate: (place: Place) => void;
  readonly onTry: (test: string) => void;
  /** The button that moves on. */
  readonly children: VNode;
}

const has = (decisions: readonly DecisionKey[], { kind, name }: DecisionKey): boolean =>
  decisions.some((one) => one.kind === kind && one.name === name);

/** A copy's verdicts, with a field wherever the teacher may decide. */
export function Decisions({ book, row, onLocate, onTry, children }: Props): VNode {
  const own = book.pupils.find(({ id }) => id === row.id)?.decisions ?? [];
  // One who has been set apart from her group stays so, until the box is ticked.
  const [isForGroup, setForGroup] = useState(own.length === 0);
  const isMember = row.mates.length > 0;
  const id = isMember && isForGroup ? (row.copy ?? row.id) : row.id;

  /** With no decision, takes back the one that stands: her own before her group's. */
  const rule = (key: DecisionKey, decision?: Decision): void =>
    changeBook(
      (now) => {
        if (decision) return decide(takeBack(now, row.id, key), id, decision);
        return takeBack(now, has(own, key) ? row.id : id, key);
      },
      key.kind === 'comment' ? `comment ${id}` : undefined,
    );
  const field = (
    kind: 'task' | 'score' | 'mark',
    name: string,
    value: number | null,
    max: number,
  ): VNode => {
    const key = kind === 'mark' ? { kind } : { kind, name };
    const isDecided = has(row.decisions, key);
    const isRevocable = isDecided && (!isMember || isForGroup || has(own, key));
    return (
      <span class="points">
        {isRevocable && kind !== 'score' && (
          <Button
            icon="undo"
            look="small plain"
            label={t(
              `${name} : revenir au calcul automatique`,
              `${name}: back to the automatic points`,
            )}
            onClick={() => rule(key)}
          />
        )}
        <NumberField
          label={kind === 'mark' ? name : t(`Points de ${name}`, `Points of ${name}`)}
          look={isDecided ? 'decided' : ''}
          value={value}
          max={max}
          onCommit={(points) => rule(key, points === null ? undefined : { ...key, points })}
        />
        <span class="quiet">/ {decimal(max)}</span>
      </span>
    );
  };
  const comment = (text: string): void =>
    void attempt(() =>
      rule({ kind: 'comment' }, text || isMember ? { kind: 'comment', text } : undefined),
    );

  const failures = report.value ? failuresOf(report.value) : [];
  const fellows = (name: string): VNode | undefined => {
    const to = failures.findLast(
      ({ task, rows }) => task === name && rows.length > row.mates.length + 1 && rows.includes(row),
    );
    const label = t(`${name} : décider pour tous à la fois`, `${name}: decide for all at once`);
    return (
      to && (
        <FailureLink to={to} look="button small plain" label={`${label} (${to.rows.length})`}>
          <Icon name="people" /> {to.rows.length}
        </FailureLink>
      )
    );
  };
  const tasks = (report.value?.settings.weights ?? []).map((weight) => ({
    weight,
    task: row.tasks.find(({ id }) => id === weight.name),
  }));
  const isRight = ({ task }: (typeof tasks)[0]): number => Number(task?.status === 'passed');
  return (
    <section class="card paper" aria-label={row.label}>
      <div class="row sheet-head">
        <h2 class="spring">{row.label}</h2>
        {field('mark', t('Note', 'Mark'), row.mark, row.outOf)}
      </div>
      <div class="scroll stack">
        {isMember && (
          <label class="notice calm">
            <input type="checkbox" checked={isForGroup} onChange={() => setForGroup(!isForGroup)} />{' '}
            {t('Décider aussi pour', 'Decide also for')} {row.mates.join(', ')}
          </label>
        )}
        {has(row.decisions, { kind: 'mark' }) && row.state === 'graded' && (
          <p class="notice calm overruled">
            {t(
              'Vous avez fixé la note : les points ci-dessous ne la changent plus. Videz « Note » pour revenir au calcul.',
              'You set the mark: the points below no longer change it. Empty "Mark" to have it worked out again.',
            )}
          </p>
        )}
        <Notes row={row} />
        {row.criteria.map(({ name, points, maxPoints }) => (
          <div key={name} class="row by-hand">
            <strong class="spring">{name}</strong>
            {field('score', name, points, maxPoints)}
          </div>
        ))}
        {tasks
          .toSorted((a, b) => isRight(a) - isRight(b))
          .map(({ weight: { name, points }, task }) =>
            task ? (
              <Verdict
                locale={locale.value}
                key={name}
                task={task}
                onLocate={onLocate}
                onTry={onTry}
              >
                {fellows(name)}
                {field('task', name, task.points, points)}
              </Verdict>
            ) : (
              row.state === 'graded' && (
                <div key={name} class="row by-hand">
                  <code class="spring">{name}</code>
                  {field('task', name, null, points)}
                </div>
              )
            ),
          )}
        {book.exercise.notJudged.length > 0 && (
          <p class="quiet">
            <small>
              {t('Laissé à votre appréciation :', 'Left to you:')}{' '}
              {book.exercise.notJudged.join(' ')}
            </small>
          </p>
        )}
      </div>
      <div class="sheet-foot">
        <CommentField
          label={t('Commentaire pour l’élève', 'Comment for the pupil')}
          value={row.comment ?? ''}
          others={
            report.value?.copies.filter(
              (one) => one.id !== row.id && (!one.copy || one.copy !== row.copy),
            ) ?? []
          }
          onChange={comment}
        />
        {children}
      </div>
    </section>
  );
}

function Notes({ row: { notes, review, state } }: { readonly row: BookRow }): VNode | null {
  const all =
    state === 'absent' ? [t('Aucune copie rendue.', 'No copy was handed in.'), ...notes] : notes;
  if (all.length === 0) return null;
  return (
    <div class={`notice stack ${review ? '' : 'calm'}`}>
      {review && <strong>{t('À revoir', 'To review')}</strong>}
      {all.map((note) =>
        note.includes('\n') ? <pre key={note}>{note}</pre> : <p key={note}>{note}</p>,
      )}
      {(state === 'unsure' || state === 'absent') && (
        <a href={addressOf('pupils')}>{t('Lui attribuer une copie', 'Give her a copy')}</a>
      )}
    </div>
  );
}
