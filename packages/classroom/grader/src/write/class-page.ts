import type { Book } from '../book/book';
import type { BookReport } from '../book/rows';
import type { Report, TaskReport } from '../report';
import { alikeSection } from './alike-section';
import { headlineOf, markText } from './feedback';
import { markup, type Markup } from './markup';
import { ending, figure, gallery, list, section, table, wholePage } from './page';
import { settingsOf, taskIds, taskOf, type Pupil } from './roster';
import { BY_HAND, SIGNS, statisticsOf, STATUSES } from './statistics';
import { commonestOf } from './view';
import { fraction, wordsFor, type Words } from './words';

/** The teacher's page: who needs a second look, the marks, and what to go over in class. */
export function classPage(report: Report, pupils: readonly Pupil[], book?: Book): string {
  const words = wordsFor(report);
  const ids = taskIds(report);
  const drawings = pupils.flatMap((pupil) => {
    const drawing = pupil.tasks.findLast((task) => task.drawing)?.drawing;
    return drawing ? figure(drawing, link(pupil)) : [];
  });
  const { problems = [] } = report as Partial<BookReport>;
  const print = book && markup`<a href="${words.printFile}">${words.printAll}</a> · `;
  const body = markup`<header><h1>${report.title}</h1><nav class="on-screen">${print}<a href="notes.csv">notes.csv</a></nav></header>
${figures(report, pupils, words)}
${section(words.toReview, toReview(pupils, words))}
${section(words.names, list(problems.map(({ message }) => message)))}
${section(words.stillToDo, list(stillToDo(pupils, words)))}
${section(words.marks, marks(report, pupils, words))}
${section(words.byTask, pupils.some(({ tasks }) => tasks.length > 0) && byTask(pupils, ids, words))}
${section(words.commonest, commonest(pupils, words))}
${book && alikeSection(book)}
${section(words.drawings, gallery(drawings))}
${ending(report, false)}`;
  return wholePage(report.locale, report.title, body);
}

function link({ page, label }: Pupil, task?: TaskReport, text = label): Markup {
  return markup`<a href="${page}${task && `#${task.id}`}">${text}</a>`;
}

function figures(report: Report, pupils: readonly Pupil[], words: Words): Markup {
  const item = (label: string, value: string | number): Markup =>
    markup`<div><dt class="quiet">${label}</dt><dd>${value}</dd></div>`;
  const found = statisticsOf(report);
  const marks = found && [
    item(words.mean, fraction(found.mean, report.copies[0].outOf, words)),
    item(words.median, words.number(found.median)),
    item(words.range, `${words.number(found.lowest)} – ${words.number(found.highest)}`),
  ];
  const absent = pupils.filter(({ state }) => state === 'absent').length;
  const copies = new Set(
    pupils.flatMap((pupil) => (pupil.state ? (pupil.copy ?? []) : pupil.page)),
  );
  return markup`<dl class="figures">${item(words.copies, copies.size)}${absent > 0 && item(words.absent, absent)}${marks}</dl>`;
}

function toReview(pupils: readonly Pupil[], words: Words): Markup {
  const notices = pupils
    .filter(({ review }) => review)
    .map((pupil) => {
      const mark = markText(pupil, words);
      return markup`<div class="notice">${link(pupil)} · ${mark}${list(pupil.notes)}</div>\n`;
    });
  return notices.length > 0 ? markup`${notices}` : markup`<p>${words.noReview}</p>`;
}

function stillToDo(pupils: readonly Pupil[], words: Words): Markup[] {
  return [...new Set(pupils.flatMap(({ toDo = [] }) => toDo))].map((name) => {
    const links = pupils.filter(({ toDo }) => toDo?.includes(name)).map((pupil) => link(pupil));
    return markup`${words.labelled(name, '')}${commas(links)}`;
  });
}

function commas(items: readonly Markup[]): Markup {
  return markup`${items.map((item, index) => [index > 0 && ', ', item])}`;
}

function marks(report: Report, pupils: readonly Pupil[], words: Words): Markup {
  const [ids, settings] = [taskIds(report), settingsOf(report)];
  const upright = (text: string | Markup): Markup =>
    markup`<th class="sign"><span class="upright">${text}</span></th>`;
  const head = markup`<th>${words.name}</th><th class="number">${words.mark}</th>
${ids.map((id) => upright(markup`<code>${id}</code>`))}
${settings && [...settings.criteria.map(({ name }) => upright(name)), upright(words.autoMark)]}<td></td>`;
  const number = (value: number | null | undefined, blank = ''): Markup =>
    typeof value === 'number'
      ? markup`<td class="sign">${words.number(value)}</td>`
      : markup`<td class="sign quiet">${blank}</td>`;
  const rows = pupils.map((pupil) => {
    const { mates = [], criteria = [], decisions = [], comment } = pupil;
    const isDecided = decisions.some(({ kind }) => kind === 'mark');
    const blank = pupil.copy === undefined ? '' : words.toDo;
    return markup`<th scope="row">${link(pupil)}${mates.length > 0 && markup` <small class="quiet">${words.groupWith(mates.join(', '))}</small>`}</th>
<td class="number">${isDecided && `${BY_HAND} `}<strong>${markText(pupil, words)}</strong></td>
${ids.map((id) => taskCell(pupil, id, words))}
${settings && [...criteria.map(({ points }) => number(points, blank)), number(pupil.autoMark)]}
<td>${pupil.review && markup`<span class="status">${words.toReview}</span> `}${comment && markup`<small class="quiet excerpt" title="${comment}">${comment}</small>`}</td>`;
  });
  const isAnyByHand = pupils.some(({ decisions = [] }) =>
    decisions.some(({ kind }) => kind === 'mark' || kind === 'task'),
  );
  return markup`${table(head, rows)}${isAnyByHand && markup`<p class="quiet">${BY_HAND} ${words.decided}</p>`}`;
}

function taskCell(pupil: Pupil, id: string, words: Words): Markup {
  const task = taskOf(pupil, id);
  if (!task) return markup`<td></td>`;
  const { status, points, autoPoints } = task;
  const earned = status !== 'passed' && points > 0 ? words.number(points) : SIGNS[status];
  const text = autoPoints === undefined ? earned : `${BY_HAND}${words.number(points)}`;
  const sign = status === 'failed' ? link(pupil, task, text) : text;
  return markup`<td class="sign ${status}" title="${headlineOf(task)}">${sign}</td>`;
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
<td class="number">${tasks.length > 0 && words.number(tasks[0].maxPoints)}</td>
${counts.map((count) => markup`<td class="number">${count}</td>`)}<td><div class="bar">${bars}</div></td>`;
  });
  return table(head, rows);
}

function commonest(pupils: readonly Pupil[], words: Words): Markup | false {
  const rows = commonestOf(pupils, words).map(({ name, makers }) => {
    const links = commas([...makers].map(([pupil, task]) => link(pupil, task)));
    return markup`<td>${name}</td><td class="number">${makers.size}</td><td>${links}</td>`;
  });
  const head = markup`<th>${words.fault}</th><th class="number">${words.copies}</th><th>${words.pupils}</th>`;
  return rows.length > 0 && table(head, rows);
}
