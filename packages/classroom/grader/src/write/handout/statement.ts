// The statement as plain text.
import type { Exercise } from '../../exercise/exercise';
import { assignmentOf, type HandoutOptions } from './assignment';
import { sectionsOf, type Block, type Section } from './sections';
import { indent, wrap } from './wrap';

/** The statement as plain text: each Run's functions, with their signatures and points. */
export async function formatStatement(
  exercise: Exercise,
  options: HandoutOptions = {},
): Promise<string> {
  return `${sectionsOf(await assignmentOf(exercise, options))
    .map(sectionText)
    .join('\n\n')}\n`;
}

function sectionText({ kind, heading, points, blocks }: Section): string {
  if (kind === 'title') return [heading, ...textsOf(blocks, '')].join('\n\n');
  if (kind === 'task') return [`  ${heading}  [${points}]`, ...textsOf(blocks, '    ')].join('\n');
  return [heading, ...textsOf(blocks, '  ')].join('\n');
}

/** Drawings are left out. */
export function textsOf(blocks: readonly Block[], margin: string): string[] {
  return blocks.flatMap((block) => {
    if (block.kind === 'drawing') return [];
    if (block.kind === 'list') return block.items.map((item) => wrap(item, margin));
    const isProse = block.kind === 'text' || block.kind === 'markdown';
    return isProse ? wrap(block.text, margin) : indent(block.text, margin);
  });
}
