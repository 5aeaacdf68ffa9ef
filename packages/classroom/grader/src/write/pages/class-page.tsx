import { Figures, List, Section, Table } from '@nsi/pages';
import type { ComponentChildren, VNode } from 'preact';
import type { Book } from '../../book/book';
import type { BookReport } from '../../book/rows';
import type { Report } from '../../report';
import { markText } from '../feedback';
import type { Pupil } from '../roster';
import { statisticsOf } from '../statistics';
import { commonestOf } from '../view';
import { WORDS, type Words } from '../words';
import { Alike } from './alike';
import { ByTask, link, Marks } from './class-tables';
import { Ending, Gallery, Listed, paperPage } from './paper';

/** The teacher's page: who needs a second look, the marks, and what to go over in class. */
export function classPage(report: Report, pupils: readonly Pupil[], book?: Book): string {
  const { locale, title, copies, problems = [] } = report as Report & Partial<BookReport>;
  const words = WORDS[locale];
  const drawings = pupils.map((pupil) => ({
    drawing: pupil.tasks.findLast((task) => task.drawing)?.drawing,
    caption: link(pupil),
  }));
  return paperPage(
    locale,
    title,
    <>
      <header>
        <h1>{title}</h1>
        <nav class="on-screen">
          {book && [<a href={words.printFile}>{words.printAll}</a>, ' · ']}
          <a href="notes.csv">notes.csv</a>
        </nav>
      </header>
      <Figures
        locale={locale}
        counts={countsOf(pupils, words)}
        statistics={statisticsOf(report)}
        outOf={copies.at(0)?.outOf}
      />
      <ToReview pupils={pupils} words={words} />
      <Listed title={words.names} items={problems.map(({ message }) => message)} />
      <Listed title={words.stillToDo} items={stillToDo(pupils, words)} />
      <Marks report={report} pupils={pupils} />
      {pupils.some(({ tasks }) => tasks.length > 0) && <ByTask report={report} pupils={pupils} />}
      <Commonest pupils={pupils} words={words} />
      {book && book.copies.length > 1 && <Alike book={book} />}
      <Gallery title={words.drawings} items={drawings} />
      <Ending report={report} isForPupil={false} />
    </>,
  );
}

function countsOf(pupils: readonly Pupil[], words: Words): [string, number][] {
  const absent = pupils.filter(({ state }) => state === 'absent').length;
  const { size } = new Set(
    pupils.flatMap((pupil) => (pupil.state ? (pupil.copy ?? []) : pupil.page)),
  );
  return absent > 0
    ? [
        [words.copies, size],
        [words.absent, absent],
      ]
    : [[words.copies, size]];
}

function ToReview({ pupils, words }: { pupils: readonly Pupil[]; words: Words }): VNode {
  const notices = pupils
    .filter(({ review }) => review)
    .map((pupil) => (
      <div class="notice">
        {link(pupil)} · {markText(pupil, words)}
        {pupil.mark !== null && ` (${words.isProvisional})`}
        <List items={pupil.notes} />
      </div>
    ));
  return (
    <Section title={words.toReview}>
      {notices.length > 0 ? notices : <p>{words.noReview}</p>}
    </Section>
  );
}

const commas = (items: readonly VNode[]): ComponentChildren =>
  items.map((item, index) => [index > 0 && ', ', item]);

function stillToDo(pupils: readonly Pupil[], words: Words): ComponentChildren[] {
  return [...new Set(pupils.flatMap(({ toDo = [] }) => toDo))].map((name) => {
    const links = pupils.filter(({ toDo }) => toDo?.includes(name)).map((pupil) => link(pupil));
    return [words.labelled(name, ''), commas(links)];
  });
}

function Commonest({ pupils, words }: { pupils: readonly Pupil[]; words: Words }): VNode {
  const head = (
    <>
      <th>{words.fault}</th>
      <th class="number">{words.copies}</th>
      <th>{words.pupils}</th>
    </>
  );
  const rows = commonestOf(pupils, words).map(({ name, makers }) => (
    <>
      <td>{name}</td>
      <td class="number">{makers.size}</td>
      <td>{commas([...makers].map(([pupil, task]) => link(pupil, task)))}</td>
    </>
  ));
  return (
    <Section title={words.commonest}>
      {rows.length > 0 && (
        <Table label={words.commonest} look="commonest" head={head} rows={rows} />
      )}
    </Section>
  );
}
