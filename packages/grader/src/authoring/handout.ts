import type { Exercise } from '../exercise';
import { outlineOf, type HandoutOptions } from './outline';
import { selfTestOf } from './self-test';
import { starterOf } from './starter';
import { toHtml, toMarkdown } from './statement';

/** The files to give pupils, by name: the statement as a page and as Markdown, a starter, a self-test. */
export async function handoutFiles(
  exercise: Exercise,
  options: HandoutOptions = {},
): Promise<Map<string, string>> {
  const outline = await outlineOf(exercise, options);
  const statement = outline.locale === 'fr' ? 'enonce' : 'statement';
  return new Map([
    [`${statement}.html`, toHtml(outline)],
    [`${statement}.md`, toMarkdown(outline)],
    [`${outline.stem}.py`, starterOf(outline)],
    [`test_${outline.stem}.py`, await selfTestOf(outline)],
  ]);
}
