import type { Exercise } from '../exercise/exercise';
import { assignmentOf, type HandoutOptions } from './assignment';
import { selfTestOf } from './self-test';
import { starterOf } from './starter';
import { toHtml, toMarkdown } from './statement';

/** The files to give pupils, by name: the statement as a page and as Markdown, a starter, a self-test. */
export async function handoutFiles(
  exercise: Exercise,
  options: HandoutOptions = {},
): Promise<Map<string, string>> {
  const assignment = await assignmentOf(exercise, options);
  const statement = assignment.locale === 'fr' ? 'enonce' : 'statement';
  return new Map([
    [`${statement}.html`, toHtml(assignment)],
    [`${statement}.md`, toMarkdown(assignment)],
    [`${assignment.stem}.py`, starterOf(assignment)],
    [`test_${assignment.stem}.py`, await selfTestOf(assignment)],
  ]);
}
