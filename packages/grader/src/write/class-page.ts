import type { Report, TaskReport } from '../report';
import { headlineOf } from './feedback';
import { markup, type Markup } from './markup';
import { figure, gallery, list, page, section, table } from './page';
import { taskIds, type Pupil } from './roster';
import { SIGNS, statisticsOf, STATUSES } from './statistics';
import { fraction, WORDS, type Words } from './words';

const MAX_MISTAKES = 10;

/** The teacher's page: who needs a second look, the marks, and what to go over in class. */
export function classPage(report: Report, pupils: readonly Pupil[]): string {
  const words = WORDS[report.locale];
  const ids = taskIds(report);
  const drawings = pupils.flatMap((pupil) => {
    const drawing = pupil.tasks.findLast((task) => task.drawing)?.drawing;
    return drawing ? figure(drawing, link(pupil)) : [];
  });
  const body = markup`<header><h1>${report.title}</h1><a href="notes.csv">notes.csv</a></header>
${figures(report, words)}
${section(words.toReview, toReview(pupils, words))}
${section(words.marks, marks(pupils, ids, words))}
${section(words.byTask, ids.length > 0 && byTask(pupils, ids, words))}
${section(words.commonest, commonest(pupils, words))}
${section(words.drawings, gallery(drawings))}`;
  return page(report, report.title, body);
}

function link({ page, label }: Pupil, task?: TaskReport, text = label): Markup {
  return markup`<a href="${page}${task && `#${task.id}`}">${text}</a>`;
}

function figures(report: Report, words: Words): Markup {
  const item = (label: string, value: string | number): Markup =>
    markup`<div><dt class="quiet">${label}</dt><dd>${value}</dd></div>`;
  const found = statisticsOf(report);
  const marks = found && [
    item(words.mean, fraction(found.mean, report.copies[0].outOf, words)),
    item(words.median, words.number(found.median)),
    item(words.range, `${words.number(found.lowest)} – ${words.number(found.highest)}`),
  ];
  return markup`<dl class="figures">${item(words.copies, report.copies.length)}${marks}</dl>`;
}

function toReview(pupils: readonly Pupil[], words: Words): Markup {
  const notices = pupils
    .filter(({ review }) => review)
    .map((pupil) => {
      const mark = fraction(pupil.mark, pupil.outOf, words);
      return markup`<div class="notice">${link(pupil)} · ${mark}${list(pupil.notes)}</div>\n`;
    });
  return notices.length > 0 ? markup`${notices}` : markup`<p>${words.noReview}</p>`;
}

function marks(pupils: readonly Pupil[], ids: readonly string[], words: Words): Markup {
  const head = markup`<th>${words.name}</th><th class="number">${words.mark}</th>
${ids.map((id) => markup`<th class="sign"><code class="upright">${id}</code></th>`)}<th></th>`;
  const rows = pupils.map((pupil) => {
    const cells = ids.map((_, index) => {
      const task = pupil.tasks.at(index);
      if (!task) return markup`<td></td>`;
      const { status } = task;
      const sign = status === 'failed' ? link(pupil, task, SIGNS.failed) : SIGNS[status];
      return markup`<td class="sign ${status}" title="${headlineOf(task)}">${sign}</td>`;
    });
    return markup`<th scope="row">${link(pupil)}</th>
<td class="number"><strong>${fraction(pupil.mark, pupil.outOf, words)}</strong></td>
${cells}<td class="status">${pupil.review && words.toReview}</td>`;
  });
  return table(head, rows);
}

function byTask(pupils: readonly Pupil[], ids: readonly string[], words: Words): Markup {
  const head = markup`<th>${words.task}</th><th class="number">${words.points}</th>
${STATUSES.map((status) => markup`<th class="number">${SIGNS[status]} ${words.status[status]}</th>`)}<th></th>`;
  const rows = ids.map((id) => {
    const tasks = pupils.flatMap((pupil) => pupil.tasks.filter((task) => task.id === id));
    const counts = STATUSES.map((wanted) => tasks.filter(({ status }) => status === wanted).length);
    const bars = STATUSES.map(
      (status, index) => markup`<span class="${status}" style="flex: ${counts[index]}"></span>`,
    );
    return markup`<th scope="row"><code>${id}</code></th>
<td class="number">${words.number(tasks[0].maxPoints)}</td>
${counts.map((count) => markup`<td class="number">${count}</td>`)}<td><div class="bar">${bars}</div></td>`;
  });
  return table(head, rows);
}

/** A mistake counts once for each pupil. One with no name goes by its kind and its function. */
function commonest(pupils: readonly Pupil[], words: Words): Markup | false {
  const mistakes = new Map<string, Map<Pupil, TaskReport>>();
  for (const pupil of pupils) {
    for (const task of pupil.tasks.filter(({ status }) => status === 'failed')) {
      const name = task.mistake
        ? headlineOf(task)
        : `${words.reason[task.reason ?? 'wrong']} (${task.id})`;
      const makers = mistakes.get(name) ?? new Map<Pupil, TaskReport>();
      if (!makers.has(pupil)) mistakes.set(name, makers.set(pupil, task));
    }
  }
  const rows = [...mistakes]
    .sort(([, a], [, b]) => b.size - a.size)
    .slice(0, MAX_MISTAKES)
    .map(([name, makers]) => {
      const links = [...makers].map(([pupil, task], index) => [
        index > 0 && ', ',
        link(pupil, task),
      ]);
      return markup`<td>${name}</td><td class="number">${makers.size}</td><td>${links}</td>`;
    });
  const head = markup`<th>${words.fault}</th><th class="number">${words.copies}</th><th>${words.pupils}</th>`;
  return rows.length > 0 && table(head, rows);
}
