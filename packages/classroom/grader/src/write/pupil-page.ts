import type { Book, BookCopy } from '../book/book';
import type { BookTask } from '../book/rows';
import type { Report, TaskReport } from '../report';
import { fault } from './fault';
import { headlineOf, isToFix, markText } from './feedback';
import { faultMarks, listing } from './listing';
import { markup, type Markup } from './markup';
import { ending, figure, gallery, list, section, table, wholePage } from './page';
import type { Pupil } from './roster';
import { SIGNS } from './statistics';
import { fraction, wordsFor, type Words } from './words';

const HABITS = ['docstring', 'annotations', 'tests'] as const;

/** What one pupil is handed. It names no other pupil, and links to no other page. */
export function pupilPage(report: Report, pupil: Pupil, book?: Book): string {
  const body = markup`${sheet(report, pupil, book, '')}${codeSwitch(wordsFor(report))}`;
  return wholePage(report.locale, `${pupil.name} – ${report.title}`, body);
}

/** The page of every pupil who has a copy or a mark, each starting a new sheet of paper. */
export function classPrint(report: Report, pupils: readonly Pupil[], book: Book): string {
  const sheets = pupils
    .filter(({ copy, mark, comment }) => copy !== undefined || mark !== null || comment)
    .map((pupil, index) => sheet(report, pupil, book, `${index + 1}-`));
  return wholePage(report.locale, report.title, markup`${codeSwitch(wordsFor(report))}${sheets}`);
}

/** The style sheet reads it, since the pages run no script. */
function codeSwitch(words: Words): Markup {
  return markup`<p class="on-screen"><label><input type="checkbox" id="print-code"> ${words.printCode}</label></p>\n`;
}

/** `prefix` keeps the anchors of several pupils apart. */
function sheet(report: Report, pupil: Pupil, book: Book | undefined, prefix: string): Markup {
  const words = wordsFor(report);
  const { name, review, notes, tasks, comment } = pupil;
  const entry = book?.copies.find(({ id }) => id === pupil.copy);
  const faults = tasks.filter(isToFix);
  const lineOf = ({ id }: TaskReport): string => `${prefix}code-${id}`;
  const files = entry?.copy.files ?? {};
  const code =
    Object.keys(files).length > 0 && listing(files, faultMarks(files, faults, lineOf), words);
  const drawings = tasks.flatMap((task) =>
    task.drawing && !isToFix(task) ? figure(task.drawing, markup`<code>${task.id}</code>`) : [],
  );
  // The table has all there is to say of a function that is missing.
  const failures = faults
    .filter(({ status }) => status === 'failed')
    .map((task) => fault(task, prefix + task.id, code && lineOf(task), words));
  return markup`<section class="sheet"><header>
<div><h1>${name}</h1><div class="quiet">${report.title}</div></div>
<div class="mark">${markText(pupil, words)}</div>
</header>
${!book && review && markup`<div class="notice"><strong>${words.provisional}</strong>${list(notes)}</div>`}
${tasks.length > 0 && overview(tasks, prefix, words)}
${section(words.toFix, failures)}
${section(words.drawings, gallery(drawings))}
${code && markup`<div class="code">${section(words.yourCode, code)}</div>`}
${section(words.teachersComment, comment !== undefined && markup`<p class="prose comment">${comment}</p>`)}
${criteria(pupil, words)}
${total(pupil, words)}
${section(words.notes, list(book ? remarksOn(entry, report) : review ? [] : notes))}
${habits(tasks, words)}
${ending(report, true)}</section>\n`;
}

/** A flagged copy's notes are the teacher's doubts: its pupil is only told why it was unreadable. */
function remarksOn(entry: BookCopy | undefined, { locale }: Report): readonly string[] {
  if (entry?.copy.problem) return [entry.copy.problem[locale]];
  return entry?.result?.review === false ? entry.result.notes : [];
}

function overview(tasks: readonly BookTask[], prefix: string, words: Words): Markup {
  const passed = tasks.filter(({ status }) => status === 'passed').length;
  const head = markup`<th>${words.task}</th><th colspan="2">${words.result}</th><th class="number">${words.points}</th>`;
  const rows = tasks.map((task) => {
    const { id, points, maxPoints, autoPoints } = task;
    const name = markup`<code>${id}</code>`;
    const isDecided = autoPoints !== undefined;
    const status = isDecided && !isToFix(task) && points === maxPoints ? 'passed' : task.status;
    const isLinked = status === 'failed' && isToFix(task);
    return markup`<th scope="row">${isLinked ? markup`<a href="#${prefix}${id}">${name}</a>` : name}</th>
<td class="status ${status}">${SIGNS[status]} ${words.status[status]}</td>
<td class="quiet">${isDecided ? words.teachersPoints : headlineOf(task)}</td>
<td class="number">${fraction(points, maxPoints, words)}</td>`;
  });
  const isAllOurs = tasks.every(({ autoPoints }) => autoPoints === undefined);
  return markup`${isAllOurs && markup`<p>${words.tally(passed, tasks.length)}</p>`}\n${table(head, rows)}`;
}

function criteria({ criteria = [] }: Pupil, words: Words): Markup | false {
  const head = markup`<th>${words.criterion}</th><th class="number">${words.points}</th>`;
  const rows = criteria.map(({ name, points, maxPoints }) => {
    const score = points === null ? words.toDo : fraction(points, maxPoints, words);
    return markup`<th scope="row">${name}</th><td class="number">${score}</td>`;
  });
  return rows.length > 0 && table(head, rows);
}

/** How the points became the mark, when that is not plain. */
function total({ total, mark, outOf, decisions = [] }: Pupil, words: Words): Markup | false {
  if (decisions.some(({ kind }) => kind === 'mark')) {
    return markup`<p class="total">${words.teachersMark(fraction(mark, outOf, words))}</p>`;
  }
  if (!total || total.points === null) return false;
  if (total.points === mark && total.maxPoints === outOf) return false;
  const points = fraction(total.points, total.maxPoints, words);
  return markup`<p class="total">${words.total(points, fraction(mark, outOf, words))}</p>`;
}

function habits(tasks: readonly TaskReport[], words: Words): Markup | false {
  const seen = tasks.flatMap((task) => task.habits ?? []);
  const counts = HABITS.map((habit) => {
    const count = seen.filter((found) => found[habit]).length;
    return words.labelled(words.habit[habit], words.share(count, seen.length));
  });
  return seen.length > 0 && markup`<div class="aside">${section(words.habits, list(counts))}</div>`;
}
