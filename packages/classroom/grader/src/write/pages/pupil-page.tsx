import { List, Section, Table, Verdict } from '@nsi/pages';
import type { VNode } from 'preact';
import type { Book, BookCopy } from '../../book/book';
import { wordsOf } from '../../read/names';
import type { Report, TaskReport } from '../../report';
import { headlineOf, isToFix, markText } from '../feedback';
import { faultMarks } from '../line-marks';
import type { Pupil } from '../roster';
import { fraction, WORDS, type Words } from '../words';
import { Listing } from './listing';
import { Ending, Gallery, Listed, paperPage } from './paper';

const HABITS = ['docstring', 'annotations', 'tests'] as const;

/** What one pupil is handed. It names no other pupil, and links to no other page. */
export function pupilPage(report: Report, pupil: Pupil, book?: Book): string {
  const sheet = <Sheet report={report} pupil={pupil} book={book} prefix="" />;
  return paperPage(
    report.locale,
    `${pupil.name} – ${report.title}`,
    <>
      {sheet}
      {codeSwitch(report)}
    </>,
  );
}

/** The page of every pupil who has a copy or a mark, each starting a new sheet of paper. */
export function classPrint(report: Report, pupils: readonly Pupil[], book: Book): string {
  const sheets = pupils
    .filter(({ copy, mark, comment }) => copy !== undefined || mark !== null || comment)
    .map((pupil, at) => <Sheet report={report} pupil={pupil} book={book} prefix={`${at + 1}-`} />);
  return paperPage(
    report.locale,
    report.title,
    <>
      {codeSwitch(report)}
      {sheets}
    </>,
  );
}

/** The style sheet reads it, since the pages run no script. */
function codeSwitch({ locale }: Report): VNode {
  return (
    <p class="on-screen">
      <label>
        <input type="checkbox" id="print-code" /> {WORDS[locale].printCode}
      </label>
    </p>
  );
}

interface SheetProps {
  readonly report: Report;
  readonly pupil: Pupil;
  readonly book?: Book;
  /** Keeps the anchors of several pupils apart. */
  readonly prefix: string;
}

/** A group's file may be named after a mate, and its name is then in every verdict. */
function unnamed<Data>(data: Data, { mates = [] }: Pupil, paths: readonly string[]): Data {
  const theirs = mates.flatMap(wordsOf).filter(({ length }) => length > 2);
  const named = paths.filter((path) => wordsOf(path).some((word) => theirs.includes(word)));
  const escaped = (path: string): string => JSON.stringify(path).slice(1, -1);
  const hide = (text: string, path: string, at: number): string =>
    text.replaceAll(escaped(path), `${at + 1}.py`);
  return named.length > 0 ? (JSON.parse(named.reduce(hide, JSON.stringify(data))) as Data) : data;
}

function Sheet({ report, pupil: row, book, prefix }: SheetProps): VNode {
  const words = WORDS[report.locale];
  const found = book?.copies.find(({ id }) => id === row.copy);
  const { pupil, entry } = unnamed(
    { pupil: row, entry: found },
    row,
    Object.keys(found?.copy.files ?? {}),
  );
  const { name, review, notes, tasks, comment } = pupil;
  const files = entry?.copy.files ?? {};
  const hasCode = Object.keys(files).length > 0;
  const faults = tasks.filter(isToFix);
  const lineOf = ({ id }: TaskReport): string => `${prefix}code-${id}`;
  const drawings = tasks
    .filter((task) => !isToFix(task))
    .map(({ id, drawing }) => ({ drawing, caption: <code>{id}</code> }));
  // The table has all there is to say of a task that is missing.
  const failures = faults
    .filter(({ status }) => status === 'failed')
    .map((task) => {
      const place = task.location && words.place(task.location.file, task.location.line);
      return (
        <Verdict task={task} locale={report.locale} anchor={prefix + task.id} isOnPaper>
          <span class="quiet">
            {place && hasCode ? <a href={`#${lineOf(task)}`}>{place}</a> : place}
          </span>
        </Verdict>
      );
    });
  return (
    <section class="sheet">
      <div class="running">
        <header>
          <div>
            <h1>{name}</h1>
            <div class="quiet">{report.title}</div>
          </div>
          <div class="mark">{markText(pupil, words)}</div>
        </header>
      </div>
      {review && (!book || pupil.mark !== null) && (
        <div class="notice">
          <strong>{words.provisional}</strong>
          {!book && <List items={notes} />}
        </div>
      )}
      {tasks.length > 0 && <Overview pupil={pupil} prefix={prefix} words={words} />}
      <Section title={words.toFix}>{failures}</Section>
      <Gallery title={words.drawings} items={drawings} />
      <Section title={words.yourCode} look="code">
        {hasCode && (
          <Listing files={files} marks={faultMarks(files, faults, lineOf)} words={words} />
        )}
      </Section>
      <Section title={words.teachersComment}>
        {comment !== undefined && <p class="prose notice calm">{comment}</p>}
      </Section>
      <Criteria pupil={pupil} words={words} />
      <p class="total">{totalOf(pupil, words)}</p>
      <Listed title={words.notes} items={book ? remarksOn(entry, report) : review ? [] : notes} />
      <Listed title={words.habits} items={habitsOf(tasks, words)} look="aside" />
      <Ending report={report} isForPupil />
    </section>
  );
}

/** A flagged copy's notes are the teacher's doubts: its pupil is only told why it was unreadable. */
function remarksOn(entry: BookCopy | undefined, { locale }: Report): readonly string[] {
  if (entry?.copy.problem) return [entry.copy.problem[locale]];
  return entry?.result?.review === false ? entry.result.notes : [];
}

function Overview({ pupil, prefix, words }: { pupil: Pupil; prefix: string; words: Words }): VNode {
  const { tasks } = pupil;
  const passed = tasks.filter(({ status }) => status === 'passed').length;
  const head = (
    <>
      <th>{words.task}</th>
      <th colSpan={2}>{words.result}</th>
      <th class="number">{words.points}</th>
    </>
  );
  const rows = tasks.map((task) => {
    const { id, points, maxPoints, autoPoints } = task;
    const name = <code>{id}</code>;
    const isDecided = autoPoints !== undefined;
    const status = isDecided && !isToFix(task) && points === maxPoints ? 'passed' : task.status;
    const isLinked = status === 'failed' && isToFix(task);
    return (
      <>
        <th scope="row">{isLinked ? <a href={`#${prefix}${id}`}>{name}</a> : name}</th>
        <td class={`status ${status}`}>
          {words.sign[status]} {words.status[status]}
        </td>
        <td class="quiet">{isDecided ? words.teachersPoints : headlineOf(task)}</td>
        <td class="number">{fraction(points, maxPoints, words)}</td>
      </>
    );
  });
  const isAllOurs = tasks.every(({ autoPoints }) => autoPoints === undefined);
  return (
    <>
      {isAllOurs && <p>{words.tally(passed, tasks.length)}</p>}
      <Table label={words.result} head={head} rows={rows} />
    </>
  );
}

function Criteria({ pupil, words }: { pupil: Pupil; words: Words }): VNode | null {
  const head = (
    <>
      <th>{words.criterion}</th>
      <th class="number">{words.points}</th>
    </>
  );
  const rows = (pupil.criteria ?? []).map(({ name, points, maxPoints }) => (
    <>
      <th scope="row">{name}</th>
      <td class="number">{points === null ? words.toDo : fraction(points, maxPoints, words)}</td>
    </>
  ));
  return rows.length > 0 ? <Table label={words.criterion} head={head} rows={rows} /> : null;
}

/** How the points became the mark, when that is not plain. */
function totalOf({ total, mark, outOf, decisions = [] }: Pupil, words: Words): string {
  const final = fraction(mark, outOf, words);
  if (decisions.some(({ kind }) => kind === 'mark')) return words.teachersMark(final);
  if (!total || total.points === null) return '';
  if (total.points === mark && total.maxPoints === outOf) return '';
  return words.total(fraction(total.points, total.maxPoints, words), final);
}

function habitsOf(tasks: readonly TaskReport[], words: Words): string[] {
  const seen = tasks.flatMap((task) => task.habits ?? []);
  if (seen.length === 0) return [];
  return HABITS.map((habit) => {
    const count = seen.filter((found) => found[habit]).length;
    return words.labelled(words.habit[habit], words.share(count, seen.length));
  });
}
