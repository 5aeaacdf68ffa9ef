import type { Copy } from '../copy';
import type { TaskReport } from '../report';

export interface LineMark {
  readonly file: string;
  readonly line: number;
  readonly style: 'fault' | 'within' | 'shared';
  /** Written beside the line. */
  readonly label?: string;
  readonly anchor?: string;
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
