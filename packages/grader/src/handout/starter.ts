import { oneLine } from '../write/plain-text';
import { draws, type Assignment } from './assignment';
import { runsOf, wrap } from './statement';

export const comment = (text: string): string => wrap(text, '# ').replace(/^$/gm, '#');

/** The file that pupils start from: a stub for each function, with its statement. */
export function starterOf(assignment: Assignment): string {
  const blocks = [comment([oneLine(assignment.title), assignment.statement].join('\n\n'))];
  if (draws(assignment)) blocks.push('from turtle import *');
  for (const [heading, parts] of runsOf(assignment)) {
    blocks.push(`# ${heading}`);
    for (const { signature, statement } of parts) {
      const escaped = statement.replaceAll('\\', '\\\\').replaceAll('"""', '\\"\\"\\"');
      const docstring = statement.trim() && `    """\n${wrap(escaped, '    ')}\n    """\n`;
      blocks.push(`def ${signature}:\n${docstring}    pass\n`);
    }
  }
  return `${blocks.join('\n\n').trimEnd()}\n`;
}
