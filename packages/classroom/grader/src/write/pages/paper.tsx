// What the pages that are read or printed have in common.
import type { Locale } from '@nsi/core';
import { htmlPage, List, Picture, Section } from '@nsi/pages';
import type { Drawing } from '@nsi/turtle';
import type { ComponentChildren, VNode } from 'preact';
import { printable } from '../../plain-text';
import type { Report } from '../../report';
import { settingsOf } from '../roster';
import { WORDS } from '../words';
import style from './document?style';

/** It runs no script. */
export function paperPage(locale: Locale, title: string, body: VNode): string {
  return printable(htmlPage({ locale, title, style, body }));
}

export function Listed({
  title,
  items,
  look,
}: {
  title: string;
  items: readonly ComponentChildren[];
  look?: string;
}): VNode {
  return (
    <Section title={title} look={look}>
      {items.length > 0 && <List items={items} />}
    </Section>
  );
}

export function Gallery({
  title,
  items,
}: {
  title: string;
  items: readonly { drawing?: Drawing; caption: VNode }[];
}): VNode {
  const figures = items.flatMap(({ drawing, caption }) =>
    drawing ? (
      <figure>
        <Picture drawing={drawing} />
        <figcaption>{caption}</figcaption>
      </figure>
    ) : (
      []
    ),
  );
  return (
    <Section title={title}>{figures.length > 0 && <div class="gallery">{figures}</div>}</Section>
  );
}

/** How the marks were made. A book's seed is private, so a pupil is not shown it. */
export function Ending({ report, isForPupil }: { report: Report; isForPupil: boolean }): VNode {
  const words = WORDS[report.locale];
  const settings = settingsOf(report);
  const method = [
    settings?.partial ? words.partialMethod(settings.partial) : words.method,
    ...(settings && settings.round > 0.01 ? [words.rounding(words.number(settings.round))] : []),
    ...(settings && isForPupil ? [] : [words.seed(report.exercise, report.seed)]),
  ];
  return (
    <>
      <Listed title={words.notJudged} items={report.notJudged} look="aside" />
      <footer>{method.join(' ')}</footer>
    </>
  );
}
