import type { Exercise } from '../../exercise/exercise';
import { assignmentOf, type HandoutOptions } from './assignment';
import { toMarkdown } from './markdown';
import { notebookOf } from './notebook';
import { sectionsOf } from './sections';
import { selfTestOf } from './self-test';
import { starterOf } from './starter';

/**
 * The files to give pupils, by name: the statement as a page and as Markdown, a starter as a
 * program and as a notebook, and a self-test.
 */
export async function handoutFiles(
  exercise: Exercise,
  options: HandoutOptions = {},
): Promise<Map<string, string>> {
  const assignment = await assignmentOf(exercise, options);
  const { locale, stem } = assignment;
  const sections = sectionsOf(assignment);
  const selfTest = selfTestOf(assignment);
  // Loaded here, so that marking a class does not pay for a Markdown parser.
  const { toHtml } = await import('./page');
  const statement = locale === 'fr' ? 'enonce' : 'statement';
  const files = new Map([
    [`${statement}.html`, toHtml(sections, locale)],
    [`${statement}.md`, toMarkdown(sections)],
    [`${stem}.py`, starterOf(assignment)],
    [`${stem}.ipynb`, notebookOf(assignment, selfTest)],
  ]);
  return selfTest === undefined ? files : files.set(`test_${stem}.py`, selfTest);
}
