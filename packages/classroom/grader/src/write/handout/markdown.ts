// The statement as Markdown, to edit or to put in a notebook.
import { toBase64 } from '@exodus/bytes/base64.js';
import { toSvg } from '@nsi/turtle';
import { oneLine } from '../../plain-text';
import type { Block, Section } from './sections';

const LEVELS = { title: '#', given: '##', run: '##', task: '###', notes: '##' };

/** Pictures go at the end, where their long addresses are out of the way. */
export function toMarkdown(sections: readonly Section[]): string {
  const pictures: string[] = [];
  const blockOf = (block: Block): string => {
    if (block.kind === 'list') return block.items.map((item) => `- ${escaped(item)}`).join('\n');
    if (block.kind === 'drawing') {
      const svg = toBase64(new TextEncoder().encode(toSvg(block.drawing)));
      pictures.push(`[figure ${pictures.length + 1}]: data:image/svg+xml;base64,${svg}`);
      return `![figure ${pictures.length}]`;
    }
    if (block.kind === 'text') return escaped(block.text);
    if (block.kind === 'markdown') return withSessions(block.text);
    return fenced(block.text, block.kind === 'python' ? 'python' : 'text');
  };
  const blocks = sections.flatMap(({ kind, heading, points, blocks }) => [
    `${LEVELS[kind]} ${points ? `${asCode(heading)} (${points})` : escaped(oneLine(heading))}`,
    ...blocks.map(blockOf),
  ]);
  return `${[...blocks, ...pictures].join('\n\n')}\n`;
}

/** A teacher's `>>>` is Python's prompt, which Markdown would take for three quotations. */
export function withSessions(markdown: string): string {
  return markdown.replace(/^(`{3,}|~{3,})[^]*?^\1|^>>> .*(?:\n.+)*/gm, (found, fence?: string) =>
    fence ? found : fenced(found, 'python'),
  );
}

const escaped = (plain: string): string =>
  plain.replace(/[\\`*_<>[\]&$~|]|^[#=]/gm, '\\$&').replace(/(?<=.)\n(?=.)/g, '  \n');

/** More backquotes than the text has in a row. */
const quotes = (text: string, least: number): string =>
  (text.match(/`+/g) ?? []).reduce(
    (a, b) => (b.length < a.length ? a : `${b}\``),
    '`'.repeat(least),
  );

const asCode = (text: string): string =>
  text.includes('`') ? `${quotes(text, 1)} ${text} ${quotes(text, 1)}` : `\`${text}\``;

const fenced = (text: string, language: string): string =>
  `${quotes(text, 3)}${language}\n${text}\n${quotes(text, 3)}`;
