import { isRecord } from '@nsi/core';
import { causes } from './causes';
import { maskLiterals, plainSpaces, unclosedString } from '../python/literals';

/** A notebook as one program. */
export interface Notebook {
  readonly source: string;
  /** The line of `source` on which each code cell starts. */
  readonly starts: readonly number[];
  /** The files that its `%%writefile` cells make. */
  readonly written: readonly (readonly [string, string])[];
  /** Whether some cell could not be read. */
  readonly isPartial: boolean;
}

/** A statement between cells, so that one left unfinished cannot run on into the next. */
const SEPARATOR = 'pass';
const PROSE = ['markdown', 'raw', 'heading', 'html', 'plaintext'];
const STRAY_CONTROL = /(?!\s)\p{Cc}/gu;
const PYTHON_CELL_MAGIC = /^%%(time|timeit|capture|prun|python3?|tutor)\b/;
const WRITE_FILE = /^%%(?:writefile|file)\s+["']?(?:\.\/)?([^-\s"'][^\n"']*?)["']?[ \t]*\n/;
const IPYTHON_LINE = /^[%!?]|^[\p{L}\d_.]+\?{1,2}\s*$|^(pip|conda) +install\b/u;
const CAPTURED_MAGIC = /^([\p{L}\d_][\p{L}\d_.,[\] ]*=\s*)([%!].*)/u;
/** The magics that run the rest of their line once, among the notebook's own variables. */
const RUNNING_MAGIC =
  /^%(?:time|prun|memit|debug)(?:\s+(?:-[lsTD]\s+\S+|--[\w-]+|-[rq](?=\s)))*\s+(\S.*)/;
const RUN_FILE = /^%run\s+(?:-\w\s+)*["']?(?:\S*\/)?(\p{L}[\p{L}\d_]*)(?:\.py|\.ipynb)?["']?\s*$/u;

export function readNotebook(json: string): Notebook {
  const [lines, starts, written]: [string[], number[], [string, string][]] = [[], [], []];
  const cells = cellsOf(json).map(codeOf);
  for (const cell of cells.filter((code): code is string => Boolean(code?.trim()))) {
    const file = WRITE_FILE.exec(cell);
    if (file) written.push([file[1], cell.slice(file[0].length)]);
    if (lines.length > 0) lines.push(SEPARATOR);
    starts.push(lines.length + 1);
    for (const line of toPython(cell)) lines.push(line);
  }
  return { source: `${lines.join('\n')}\n`, starts, written, isPartial: cells.includes(null) };
}

function cellsOf(json: string): unknown[] {
  try {
    const text = json.replace(STRAY_CONTROL, '');
    // Before version 4, cells were inside worksheets.
    const notebook = JSON.parse(text) as { cells?: unknown; worksheets: { cells: unknown }[] };
    const cells = notebook.cells ?? notebook.worksheets.flatMap((sheet) => sheet.cells);
    if (Array.isArray(cells)) return cells;
  } catch {
    // Whatever is wrong with it, the cause is the same to a teacher.
  }
  throw causes.damagedNotebook();
}

/** Empty for prose, and null for a cell that is malformed. */
function codeOf(cell: unknown): string | null {
  if (!isRecord(cell) || typeof cell.cell_type !== 'string') return null;
  if (cell.cell_type !== 'code') return PROSE.includes(cell.cell_type) ? '' : null;
  const parts = [cell.source ?? cell.input].flat();
  if (!parts.every((part) => typeof part === 'string')) return null;
  // Version 2 kept lines without their endings, and so do the notebooks converted from it to 3.
  const isBare = cell.source === undefined && !parts.some((part) => /[\r\n]$/.test(part));
  return parts
    .join(isBare ? '\n' : '')
    .replace(/\r\n?/g, '\n')
    .trimEnd();
}

/** The cell without what only IPython understands, line for line. */
function toPython(cell: string): string[] {
  const head = cell.trimStart();
  if (head.startsWith('%%') && !PYTHON_CELL_MAGIC.test(head)) {
    return cell.split('\n').map((line) => `# ${line}`);
  }
  const source = confineString(dedent(plainSpaces(cell)));
  const code = maskLiterals(source);
  let [start, depth, isContinued] = [0, 0, false];
  return source.split('\n').map((line) => {
    const isInString = start > 0 && code[start - 1] !== '\n';
    const masked = code.slice(start, start + line.length);
    start += line.length + 1;
    const plain = depth > 0 || isContinued || isInString ? line : withoutMagic(line);
    if (plain === line || RUNNING_MAGIC.test(line.trimStart())) {
      depth = Math.max(0, depth + masked.split(/[([{]/).length - masked.split(/[)\]}]/).length);
      isContinued = masked.endsWith('\\');
    }
    return plain;
  });
}

function withoutMagic(line: string): string {
  const text = line.trimStart();
  const indent = line.slice(0, line.length - text.length);
  const module = RUN_FILE.exec(text)?.[1];
  if (module && indent === '') return `from ${module} import *`;
  if (IPYTHON_LINE.test(text)) return indent + (RUNNING_MAGIC.exec(text)?.[1] ?? 'pass');
  const captured = CAPTURED_MAGIC.exec(text);
  return captured ? indent + captured[1] + (RUNNING_MAGIC.exec(captured[2])?.[1] ?? 'None') : line;
}

/** As IPython does, takes the first line's indentation off the whole cell. */
function dedent(cell: string): string {
  const indent = /^([ \t]*)[^\s#]/m.exec(cell)?.[1] ?? '';
  return cell.replace(new RegExp(`^${indent}`, 'gm'), '');
}

/** An unclosed `"""` stays a syntax error, but can no longer pair with one in a later cell. */
function confineString(cell: string): string {
  const at = unclosedString(cell);
  return at === -1 ? cell : cell.slice(0, at) + cell.slice(at + 2);
}
