// The statement as a page, to read or to print.
import type { Locale } from '@nsi/core';
import { toSvg } from '@nsi/turtle';
import MarkdownIt from 'markdown-it';
import { markup, type Markup } from '../markup';
import { list, wholePage } from '../page';
import { withSessions } from './markdown';
import type { Block, Section } from './sections';

const STYLE = `
pre { margin: .5rem 0; white-space: pre; overflow-x: auto; line-height: 1.3; break-inside: avoid; }
figure svg { width: auto; max-width: 100%; height: auto; }
h3 { align-items: baseline; }
:not(pre, h3) > code { padding: 0 .2em; border-radius: 3px; background: #f2f4f7; }
.markdown table { width: auto; }
.markdown h1 { margin: 1.2rem 0 .5rem; font-size: 1.3rem; }
@media print { pre { white-space: pre-wrap; } }
`;

export function toHtml(sections: readonly Section[], locale: Locale): string {
  const body = markup`<style>${{ source: STYLE }}</style>\n${sections.map(sectionOf)}`;
  return wholePage(locale, sections[0].heading, body);
}

function sectionOf({ kind, heading, points, blocks }: Section): Markup {
  const content = blocks.map(blockOf);
  if (kind === 'title') return markup`<header><h1>${heading}</h1></header>\n${content}\n`;
  if (kind !== 'task') return markup`<h2>${heading}</h2>\n${content}\n`;
  return markup`<article class="task">
<h3><code>${heading}</code><span class="quiet number">${points}</span></h3>
${content}
</article>\n`;
}

function blockOf(block: Block): Markup | false {
  switch (block.kind) {
    case 'list':
      return list(block.items);
    case 'drawing':
      return markup`<figure aria-hidden="true">${{ source: toSvg(block.drawing) }}</figure>`;
    case 'markdown':
      return markup`<div class="markdown">${{ source: render(block.text) }}</div>`;
    case 'text':
      return markup`<p class="prose">${block.text}</p>`;
    default:
      return markup`<pre>${block.text}</pre>`;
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
