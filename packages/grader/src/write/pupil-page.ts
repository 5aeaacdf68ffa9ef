import type { Counterexample, Report, TaskReport } from '../report';
import { headlineOf } from './feedback';
import { markup, type Markup } from './markup';
import { figure, gallery, list, page, section, table } from './page';
import type { Pupil } from './roster';
import { SIGNS } from './statistics';
import { fraction, WORDS, type Words } from './words';

const HABITS = ['docstring', 'annotations', 'tests'] as const;

/** What one pupil is handed. It names no other pupil, and links to no other page. */
export function pupilPage(report: Report, pupil: Pupil): string {
  const words = WORDS[report.locale];
  const { name, mark, outOf, review, notes, tasks } = pupil;
  const faults = tasks.filter(({ status }) => status !== 'passed');
  const drawings = tasks.flatMap(({ id, status, drawing }) =>
    drawing && status === 'passed' ? figure(drawing, markup`<code>${id}</code>`) : [],
  );
  const body = markup`<header>
<div><h1>${name}</h1><div class="quiet">${report.title}</div></div>
<div class="mark">${fraction(mark, outOf, words)}</div>
</header>
${review && markup`<div class="notice"><strong>${words.provisional}</strong>${list(notes)}</div>`}
${tasks.length > 0 && overview(tasks, words)}
${section(
  words.toFix,
  faults.map((task) => fault(task, words)),
)}
${section(words.drawings, gallery(drawings))}
${section(words.notes, !review && list(notes))}
${section(words.habits, list(habits(tasks, words)))}`;
  return page(report, `${name} – ${report.title}`, body);
}

function overview(tasks: readonly TaskReport[], words: Words): Markup {
  const passed = tasks.filter(({ status }) => status === 'passed').length;
  const head = markup`<th>${words.task}</th><th colspan="2">${words.result}</th><th class="number">${words.points}</th>`;
  const rows = tasks.map((task) => {
    const { id, status, points, maxPoints } = task;
    const name = markup`<code>${id}</code>`;
    return markup`<th scope="row">${status === 'passed' ? name : markup`<a href="#${id}">${name}</a>`}</th>
<td class="status ${status}">${SIGNS[status]} ${words.status[status]}</td>
<td class="quiet">${headlineOf(task)}</td>
<td class="number">${fraction(points, maxPoints, words)}</td>`;
  });
  return markup`<p>${words.tally(passed, tasks.length)}</p>\n${table(head, rows)}`;
}

function fault(task: TaskReport, words: Words): Markup {
  const { id, location, message, mistake, drawing, counterexample } = task;
  const place = location && words.place(location.file, location.line);
  return markup`<article id="${id}">
<h3><code>${id}</code> <span class="quiet">${place}</span></h3>
<p>${message}</p>
${mistake && markup`<p><strong>${words.labelled(words.mistake, mistake.name)}</strong></p>`}
${drawing && figure(drawing)}
${counterexample && example(counterexample, words)}
</article>\n`;
}

function example(counterexample: Counterexample, words: Words): Markup {
  const { picture, call, expected, got, output, assertion } = counterexample;
  // A browser drops the newline that follows <pre>, so a value that starts with one keeps it.
  const field = (label: string, value: string, style = ''): Markup =>
    markup`<dt>${label}</dt><dd><pre class="${style}">\n${value}</pre></dd>`;
  return markup`<h4>${words.example}</h4>
<div class="example">
${picture !== undefined && markup`<pre>\n${picture}</pre>`}
<dl>
${field(words.call, call)}
${field(words.expected, expected, 'expected')}
${field(words.got, got, 'got')}
${output !== undefined && field(words.printed, output)}
</dl>
</div>
${assertion !== undefined && markup`<h4>${words.paste}</h4><pre>\n${assertion}</pre>`}`;
}

function habits(tasks: readonly TaskReport[], words: Words): string[] {
  const seen = tasks.flatMap((task) => task.habits ?? []);
  if (seen.length === 0) return [];
  return HABITS.map((habit) => {
    const count = seen.filter((found) => found[habit]).length;
    return words.labelled(words.habit[habit], words.share(count, seen.length));
  });
}
