// The starter as a notebook, for Capytale, Basthon or Jupyter.
import type { Assignment } from './assignment';
import { toMarkdown } from './markdown';
import { sectionsOf } from './sections';
import { openingCode, starterOf, stubOf } from './starter';

interface Cell {
  readonly type: 'markdown' | 'code';
  readonly source: string;
}

const SELF_TEST = {
  fr: '## Autotest\n\nExécutez vos cellules, puis celle-ci : elle essaie vos fonctions. Il n’y a rien à y modifier.',
  en: '## Self-test\n\nRun your cells, then this one: it tries your functions. There is nothing to change in it.',
};

/** Each task's statement, then a cell to write it in. The self-test comes last. */
export function notebookOf(assignment: Assignment, selfTest: string | undefined): string {
  const { starter, notebook: own } = assignment.exercise;
  if (own !== undefined) return own;
  const cells: Cell[] = [];
  const addCode = (source: string): void => {
    // A method goes in the cell of its class, which moves down to stay under the statements.
    const above = /^\s/.test(source) ? cells.findLastIndex(({ type }) => type === 'code') : -1;
    const start = above === -1 ? '' : `${cells.splice(above, 1)[0].source}\n\n`;
    if (source !== '') cells.push({ type: 'code', source: start + source });
  };
  for (const section of sectionsOf(assignment)) {
    const { kind, part } = section;
    const shown = kind === 'given' ? { ...section, blocks: [] } : section;
    cells.push({ type: 'markdown', source: toMarkdown([shown]) });
    if (kind === (assignment.exercise.given?.trim() ? 'given' : 'title')) {
      addCode(openingCode(assignment));
    }
    if (part) addCode(stubOf(part));
  }
  if (starter !== undefined) addCode(starterOf(assignment).trimStart());
  if (selfTest !== undefined) {
    cells.push({ type: 'markdown', source: SELF_TEST[assignment.locale] });
    cells.push({ type: 'code', source: selfTest });
  }
  const metadata = {
    kernelspec: { display_name: 'Python 3', language: 'python', name: 'python3' },
    language_info: { name: 'python' },
  };
  const notebook = { cells: cells.map(cellOf), metadata, nbformat: 4, nbformat_minor: 4 };
  return `${JSON.stringify(notebook, null, 1)}\n`;
}

function cellOf({ type, source }: Cell): object {
  return {
    cell_type: type,
    metadata: {},
    source: source.trimEnd().split(/(?<=\n)/),
    ...(type === 'code' && { execution_count: null, outputs: [] }),
  };
}
