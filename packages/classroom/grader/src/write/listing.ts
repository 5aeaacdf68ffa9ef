// A copy's source, with its lines numbered and some of them marked.
import type { Copy } from '../copy';
import { withoutSelfTest } from '../read/pasted-test';
import type { TaskReport } from '../report';
import { markup, type Markup } from './markup';
import type { Words } from './words';

/** Of one file. More is data, and would make the page too heavy to open. */
const MAX_LINES = 3000;

export interface LineMark {
  readonly file: string;
  readonly line: number;
  readonly style: 'fault' | 'within' | 'shared';
  /** Written beside the line. */
  readonly label?: string;
  readonly anchor?: string;
}

export function listing(files: Copy['files'], marks: readonly LineMark[], words: Words): Markup {
  const blocks = Object.entries(withoutSelfTest(files)).map(([file, source]) => {
    const lines = source.trimEnd().split('\n');
    const byLine = new Map<number, LineMark[]>();
    for (const mark of marks.filter((one) => one.file === file)) {
      byLine.set(mark.line, [...(byLine.get(mark.line) ?? []), mark]);
    }
    const shown = lines.slice(0, MAX_LINES).map((text, at) => line(text, byLine.get(at + 1)));
    const rest = lines.length - shown.length;
    return markup`<h4>${file}</h4><pre class="listing" tabindex="0">${shown}</pre>
${rest > 0 && markup`<p class="quiet">${words.moreLines(rest)}</p>`}`;
  });
  return markup`${blocks}`;
}

function line(text: string, marks: readonly LineMark[] = []): Markup {
  if (marks.length === 0) return markup`<span>${text}\n</span>`;
  const { style } = marks.find((mark) => mark.style === 'fault') ?? marks[0];
  // The label is drawn by the style sheet, so that it is not copied along with the code.
  const labels = marks.map(
    ({ label, anchor }) => label && markup`<b id="${anchor}" data-label="${label}"></b>`,
  );
  return markup`<span class="${style}">${labels}${text}\n</span>`;
}

/** Where each task failed. A wrong result points at a `def`, whose whole body is then in question. */
export function faultMarks(
  files: Copy['files'],
  faults: readonly TaskReport[],
  anchorOf: (task: TaskReport) => string,
): LineMark[] {
  return faults.flatMap((task): LineMark[] => {
    if (!task.location || !Object.hasOwn(files, task.location.file)) return [];
    const { file, line } = task.location;
    const body = bodyAfter(files[file].split('\n').slice(line - 1));
    return [
      { file, line, style: 'fault', label: `✗ ${task.id}`, anchor: anchorOf(task) },
      ...body.map((_, index) => ({ file, line: line + 1 + index, style: 'within' as const })),
    ];
  });
}

function bodyAfter([first = '', ...rest]: readonly string[]): string[] {
  const indent = /^\s*(?=(def|class)\s)/.exec(first)?.[0].length;
  if (indent === undefined) return [];
  const depth = (text: string): number => text.search(/\S/);
  const end = rest.findIndex((text) => depth(text) !== -1 && depth(text) <= indent);
  const body = end === -1 ? rest : rest.slice(0, end);
  return body.slice(0, body.findLastIndex((text) => depth(text) !== -1) + 1);
}
