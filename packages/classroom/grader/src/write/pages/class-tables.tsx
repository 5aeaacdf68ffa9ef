// The class's results, by pupil and by task.
import { Section, Table } from '@nsi/pages';
import type { ComponentChildren, VNode } from 'preact';
import type { Report, TaskReport } from '../../report';
import { headlineOf, markText } from '../feedback';
import { settingsOf, taskIds, taskOf, type Pupil } from '../roster';
import { BY_HAND, STATUSES } from '../statistics';
import { WORDS, type Words } from '../words';

interface Props {
  readonly report: Report;
  readonly pupils: readonly Pupil[];
}

export function link({ page, label }: Pupil, task?: TaskReport, text = label): VNode {
  return <a href={task ? `${page}#${task.id}` : page}>{text}</a>;
}

export function Marks({ report, pupils }: Props): VNode {
  const [ids, settings, words] = [taskIds(report), settingsOf(report), WORDS[report.locale]];
  const upright = (text: ComponentChildren): VNode => (
    <th class="cell">
      <span class="upright">{text}</span>
    </th>
  );
  const number = (value: number | null | undefined, blank = ''): VNode =>
    typeof value === 'number' ? (
      <td class="cell">{words.number(value)}</td>
    ) : (
      <td class="cell quiet">{blank}</td>
    );
  const head = (
    <>
      <th>{words.name}</th>
      <th class="number">{words.mark}</th>
      {ids.map((id) => upright(<code>{id}</code>))}
      {settings?.criteria.map(({ name }) => upright(name))}
      {settings && upright(words.autoMark)}
      <td />
    </>
  );
  const rows = pupils.map((pupil) => {
    const { mates = [], criteria = [], decisions = [], comment } = pupil;
    return (
      <>
        <th scope="row">
          {link(pupil)}{' '}
          {mates.length > 0 && <small class="quiet">{words.groupWith(mates.join(', '))}</small>}
        </th>
        <td class="number">
          {decisions.some(({ kind }) => kind === 'mark') && `${BY_HAND} `}
          <strong>{markText(pupil, words)}</strong>
        </td>
        {ids.map((id) => taskCell(pupil, id, words))}
        {criteria.map(({ points }) => number(points, pupil.copy && words.toDo))}
        {settings && number(pupil.autoMark)}
        <td>
          {pupil.review && <span class="status">{words.toReview}</span>}{' '}
          {comment && (
            <small class="quiet excerpt" title={comment}>
              {comment}
            </small>
          )}
        </td>
      </>
    );
  });
  const isAnyByHand = pupils.some(({ decisions = [] }) =>
    decisions.some(({ kind }) => kind === 'mark' || kind === 'task'),
  );
  return (
    <Section title={words.marks}>
      <Table label={words.marks} head={head} rows={rows} />
      {isAnyByHand && (
        <p class="quiet">
          {BY_HAND} {words.decided}
        </p>
      )}
    </Section>
  );
}

function taskCell(pupil: Pupil, id: string, words: Words): VNode {
  const task = taskOf(pupil, id);
  if (!task) return <td />;
  const { status, points, autoPoints } = task;
  const earned = status !== 'passed' && points > 0 ? words.number(points) : words.sign[status];
  const text = autoPoints === undefined ? earned : `${BY_HAND}${words.number(points)}`;
  return (
    <td class={`cell ${status}`} title={headlineOf(task)}>
      {status === 'failed' ? link(pupil, task, text) : text}
    </td>
  );
}

export function ByTask({ report, pupils }: Props): VNode {
  const words = WORDS[report.locale];
  const head = (
    <>
      <th>{words.task}</th>
      <th class="number">{words.points}</th>
      {STATUSES.map((status) => (
        <th class="number">
          {words.sign[status]} {words.status[status]}
        </th>
      ))}
      <td />
    </>
  );
  const rows = taskIds(report).map((id) => {
    const tasks = pupils.flatMap((pupil) => taskOf(pupil, id) ?? []);
    const counts = STATUSES.map((wanted) => tasks.filter(({ status }) => status === wanted).length);
    return (
      <>
        <th scope="row">
          <code>{id}</code>
        </th>
        <td class="number">{tasks.length > 0 && words.number(tasks[0].maxPoints)}</td>
        {counts.map((count) => (
          <td class="number">{count}</td>
        ))}
        <td>
          <div class="bar">
            {STATUSES.map((status, at) => (
              <span class={status} style={`flex: ${counts[at]}`} />
            ))}
          </div>
        </td>
      </>
    );
  });
  return (
    <Section title={words.byTask}>
      <Table label={words.byTask} head={head} rows={rows} />
    </Section>
  );
}
