// The statement as a page, to read or to print.
import type { Locale } from '@nsi/core';
import { List, Picture, Pre } from '@nsi/pages';
import MarkdownIt from 'markdown-it';
import type { VNode } from 'preact';
import { paperPage } from '../pages/paper';
import { withSessions } from './markdown';
import type { Block, Section } from './sections';

export function toHtml(sections: readonly Section[], locale: Locale): string {
  const [{ heading }] = sections;
  return paperPage(
    locale,
    heading,
    <>
      <header>
        <h1>{heading}</h1>
      </header>
      <main class="statement">{sections.map(sectionOf)}</main>
    </>,
  );
}

function sectionOf({ kind, heading, points, blocks }: Section): VNode {
  const content = blocks.map(blockOf);
  if (kind !== 'task')
    return (
      <>
        {kind !== 'title' && <h2>{heading}</h2>}
        {content}
      </>
    );
  return (
    <article class="task">
      <h3>
        <code>{heading}</code>
        <span class="quiet number">{points}</span>
      </h3>
      {content}
    </article>
  );
}

function blockOf(block: Block): VNode {
  switch (block.kind) {
    case 'list':
      return <List items={block.items} />;
    case 'drawing':
      return <Picture drawing={block.drawing} />;
    case 'markdown':
      return <div class="markdown" dangerouslySetInnerHTML={{ __html: render(block.text) }} />;
    case 'text':
      return <p class="prose">{block.text}</p>;
    default:
      return <Pre text={block.text} />;
  }
}

/** HTML stays text, and a picture becomes a link, since the page loads nothing. */
function render(text: string): string {
  const parser = new MarkdownIt({ html: false, breaks: true }).disable('image');
  // In `__init__` and in `a*b*c`, the signs are Python's.
  parser.inline.ruler.before('emphasis', 'python', (state, isSilent) => {
    const [signs] = /^(_+|\*+(?=[\p{L}\d(]))?/u.exec(state.src.slice(state.pos)) ?? [''];
    const isPython = signs.startsWith('_') || /[\p{L}\d)\]]/u.test(state.src.charAt(state.pos - 1));
    if (signs === '' || !isPython) return false;
    if (!isSilent) state.pending += signs;
    state.pos += signs.length;
    return true;
  });
  // A docstring is wrapped for its file, and the page has another width.
  parser.core.ruler.before('inline', 'reflow', ({ tokens }) => {
    for (const token of tokens.filter(({ type }) => type === 'inline')) {
      token.content = token.content.replace(/(?<=.{60}[^\s.:!?])\n/g, ' ');
    }
  });
  return parser.render(withSessions(text));
}
