import { oneLine } from '../write/plain-text';
import { draws, type Outline } from './outline';
import { runsOf, wrap } from './statement';

export const comment = (text: string): string => wrap(text, '# ').replace(/^$/gm, '#');

/** The file that pupils start from: a stub for each function, with its statement. */
export function starterOf(outline: Outline): string {
  const blocks = [comment([oneLine(outline.title), outline.statement].join('\n\n'))];
  if (draws(outline)) blocks.push('from turtle import *');
  for (const [heading, parts] of runsOf(outline)) {
    blocks.push(`# ${heading}`);
    for (const { signature, statement } of parts) {
      const escaped = statement.replaceAll('\\', '\\\\').replaceAll('"""', '\\"\\"\\"');
      const docstring = statement.trim() && `    """\n${wrap(escaped, '    ')}\n    """\n`;
      blocks.push(`def ${signature}:\n${docstring}    pass\n`);
    }
  }
  return `${blocks.join('\n\n').trimEnd()}\n`;
}
