import { repr } from '@nsi/sandbox';
import type { Exercise } from '../exercise/exercise';
import { say } from '../wording';
import { markup } from '../write/markup';
import { list, section, wholePage } from '../write/page';
import { oneLine } from '../write/plain-text';
import { WORDS } from '../write/words';
import { assignmentOf, type HandoutOptions, type Assignment, type Part } from './assignment';

const WIDTH = 80;

/** The statement as plain text: each Run's functions, with their signatures and points. */
export async function formatStatement(
  exercise: Exercise,
  options: HandoutOptions = {},
): Promise<string> {
  const assignment = await assignmentOf(exercise, options);
  const blocks = [assignment.title, wrap(assignment.statement, '')];
  for (const [heading, parts] of runsOf(assignment)) {
    blocks.push(heading);
    for (const part of parts) {
      const lines = [wrap(part.statement, '    '), exampleOf(part).replace(/^(?=.)/gm, '    ')];
      const title = `  ${part.signature}  [${pointsOf(part.points, assignment)}]`;
      blocks.push([title, ...lines.filter(Boolean)].join('\n'));
    }
  }
  const left = notJudged(assignment).map((text) => wrap(text, '  '));
  if (left.length > 0) blocks.push([WORDS[assignment.locale].notJudged, ...left].join('\n'));
  return `${blocks.filter(Boolean).join('\n\n')}\n`;
}

export function toMarkdown(assignment: Assignment): string {
  const text = (plain: string): string =>
    plain.replace(/[\\`*_<>[\]&$~|]|^[#=]/gm, '\\$&').replace(/(?<=.)\n(?=.)/g, '  \n');
  const blocks = [`# ${text(oneLine(assignment.title))}`, text(assignment.statement)];
  for (const [heading, parts] of runsOf(assignment)) {
    blocks.push(`## ${heading}`);
    for (const part of parts) {
      blocks.push(`### \`${part.signature}\` (${pointsOf(part.points, assignment)})`);
      blocks.push(text(part.statement), exampleOf(part).replace(/^(?=.)/gm, '    '));
    }
  }
  const left = notJudged(assignment).map((item) => `- ${text(item)}`);
  if (left.length > 0) blocks.push(`## ${WORDS[assignment.locale].notJudged}`, left.join('\n'));
  return `${blocks.filter(Boolean).join('\n\n')}\n`;
}

export function toHtml(assignment: Assignment): string {
  const { locale, title, statement } = assignment;
  const runs = runsOf(assignment).map(([heading, parts]) =>
    section(
      heading,
      parts.map(
        (part) => markup`<article class="task">
<h3><code>${part.signature}</code><span class="quiet number">${pointsOf(part.points, assignment)}</span></h3>
<p class="prose">${part.statement}</p>${exampleOf(part) && markup`<pre>${exampleOf(part)}</pre>`}
</article>\n`,
      ),
    ),
  );
  const body = markup`<header><h1>${title}</h1></header>
<p class="prose">${statement}</p>
${runs}
${section(WORDS[locale].notJudged, list(notJudged(assignment)))}`;
  return wholePage(locale, title, body);
}

export function runsOf(assignment: Assignment): [heading: string, parts: Part[]][] {
  const stages = [...new Set(assignment.parts.map(({ task }) => task.stage ?? 1))];
  return stages.map((stage) => {
    const parts = assignment.parts.filter(({ task }) => (task.stage ?? 1) === stage);
    const total = parts.reduce((sum, { points }) => sum + points, 0);
    return [`Run ${stage} (${pointsOf(total, assignment)})`, parts];
  });
}

function pointsOf(points: number, { locale }: Assignment): string {
  const isSingular = locale === 'fr' ? points < 2 : points === 1;
  return `${points.toLocaleString(locale, { maximumFractionDigits: 2 })} point${isSingular ? '' : 's'}`;
}

function notJudged({ exercise, locale }: Assignment): string[] {
  return (exercise.notJudged ?? []).map((text) => oneLine(say(text, locale)));
}

/** For a statement that shows no call: a short one with its answer, as at Python's prompt. */
function exampleOf({ task, cases, statement }: Part): string {
  if (task.judge || statement.includes(`${task.id}(`)) return '';
  const examples = cases.flatMap(({ args, expected, setup, after }) => {
    if (expected === undefined || setup !== undefined || after) return [];
    const lines = [`>>> ${task.id}(${args.map(repr).join(', ')})`, repr(expected)];
    return lines.every(({ length }) => length < WIDTH - 4) ? [lines.join('\n')] : [];
  });
  // The smallest cases are the edge cases, which show little.
  return examples.at(examples.length >> 1) ?? '';
}

/** Breaks long lines at spaces, but never before the punctuation that French sets apart. */
export function wrap(text: string, indent: string): string {
  const line = new RegExp(`(.{1,${WIDTH - indent.length}}|\\S+)(?:$|(?<!«) +(?![:;!?»]))`, 'gmu');
  return text
    .trimEnd()
    .replace(line, (found, kept: string) => (found === kept ? kept : `${kept}\n`))
    .replace(/^(?=.)/gm, indent);
}
