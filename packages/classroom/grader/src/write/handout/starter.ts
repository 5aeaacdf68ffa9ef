// The file that pupils start from.
import { isFunction } from '../../exercise/exercise';
import { oneLine } from '../../plain-text';
import { say } from '../../wording';
import { draws, type Assignment } from './assignment';
import type { Part } from './part';
import { sectionsOf, type Section } from './sections';
import { textsOf } from './statement';
import { comment, indent, wrap } from './wrap';

/** Her subject. Else the statement in comments, the given code, and a stub for each function. */
export function starterOf(assignment: Assignment): string {
  const { exercise, locale } = assignment;
  if (exercise.starter !== undefined) return say(exercise.starter, locale);
  const [title, ...sections] = sectionsOf(assignment);
  const opening = [oneLine(title.heading), ...textsOf(title.blocks, '')].join('\n\n');
  const blocks = [asComment(opening), openingCode(assignment)];
  for (const section of sections) {
    if (section.kind === 'run') blocks.push(comment(section.heading));
    if (section.part) blocks.push(taskCode(section, section.part, locale));
  }
  return `${blocks.filter(Boolean).join('\n\n\n')}\n`;
}

const asComment = (text: string): string => indent(text, '# ').replace(/^$/gm, '#');

/** What comes before the first stub. */
export function openingCode(assignment: Assignment): string {
  const { given = '', marker } = assignment.exercise;
  const turtle = draws(assignment) && !marker ? 'from turtle import *\n' : '';
  return (turtle + given.replace(/^\s*\n/, '')).trimEnd();
}

export function stubOf({ task, signature }: Part, about = ''): string {
  if (task.stub !== undefined || !isFunction(task)) return task.stub?.trimEnd() ?? '';
  const escaped = about.replaceAll('\\', '\\\\').replaceAll('"""', '\\"\\"\\"');
  const docstring = about.trim() && `    """\n${wrap(escaped, '    ')}\n    """\n`;
  return `def ${signature}:\n${docstring}    pass`;
}

/** The example is a comment: in the docstring, it would count as a test that the pupil wrote. */
function taskCode({ heading, blocks }: Section, part: Part, locale: Assignment['locale']): string {
  const stub = stubOf(part, part.statement);
  if (stub === '') return asComment([heading, ...textsOf(blocks, '  ')].join('\n'));
  const { task, example } = part;
  const above = [task.rule && say(task.rule, locale), task.stub === undefined && example];
  const margin = /^ */.exec(stub)?.[0] ?? '';
  return [...above.flatMap((note) => (note ? indent(asComment(note), margin) : [])), stub].join(
    '\n',
  );
}
