// A teacher's file, with the modules and data beside it that it names.
import { toBase64 } from '@exodus/bytes/base64.js';
import { isRecord, mismatch } from '@nsi/core';
import type { PythonSource } from '../../exercise/exercise';
import { importsIn } from '../../python/syntax';
import { LIMITS } from '../../read/limits';
import { readNotebook } from '../../read/notebook';
import { decodeText } from '../../read/text';
import { text } from '../../wording';
import { refusal } from './problems';

/** A file in the folder of the teacher's. Its bytes are only asked for if it is needed. */
export interface FileBeside {
  readonly path: string;
  readonly bytes: Uint8Array | (() => Promise<Uint8Array>);
}

/** The main file as one program. */
export interface Flattened {
  readonly files: Readonly<Record<string, string>>;
  /** In a notebook, the line on which each code cell starts. */
  readonly starts: readonly number[];
}

/** Decodes `main`, and keeps of the other files those that it imports or names. */
export async function readPythonSource(
  main: string,
  given: Iterable<FileBeside>,
): Promise<PythonSource> {
  const left = new Map([...given].map((file) => [file.path.normalize(), file]));
  const [files, data] = [new Map<string, string>(), new Map<string, string>()];
  let room = LIMITS.copyData;
  const take = async (path: string): Promise<Uint8Array> => {
    const found = left.get(path.normalize())?.bytes;
    if (found === undefined) throw refusal({ main }, { kind: 'absent' });
    left.delete(path.normalize());
    const bytes = typeof found === 'function' ? await found() : found;
    room -= bytes.length;
    if (room >= 0) return bytes;
    throw refusal({ main }, { kind: 'tooBig', name: path, limit: LIMITS.copyData });
  };
  files.set(main, decodeText(await take(main)));
  for (const [path, source] of files) {
    const code = Object.values(flatten({ main: path, files: { [path]: source } }).files).join('\n');
    const imported = importsOf(code);
    for (const other of [...left.keys()].sort()) {
      if (!other.endsWith('.py')) {
        if (names(code, other)) data.set(other, toBase64(await take(other)));
      } else if (imported.has(other.replace(/(\/__init__)?\.py$/, '').replaceAll('/', '.'))) {
        files.set(other, decodeText(await take(other)));
      }
    }
  }
  const source = { main, files: Object.fromEntries(files) };
  return data.size > 0 ? { ...source, data: Object.fromEntries(data) } : source;
}

/** The modules that the code may import. `nsi` is ours, even with a copy of it in the folder. */
export function importsOf(code: string): Set<string> {
  return new Set(importsIn(code).filter((name) => name !== 'nsi'));
}

/** Whether the code holds the name of this file, and of its folders, between quotes. */
export function names(code: string, path: string): boolean {
  const isQuoted = (name: string): boolean => code.split(/["'/\\]/).some((piece) => piece === name);
  return path.split('/').every(isQuoted);
}

export function flatten({ main, files }: PythonSource): Flattened {
  if (!/\.ipynb$/i.test(main)) return { files, starts: [] };
  try {
    const { source, starts, written } = readNotebook(files[main]);
    return { files: { ...files, ...Object.fromEntries(written), [main]: source }, starts };
  } catch {
    throw refusal({ main }, { kind: 'damaged' });
  }
}

export function checkSource(source: unknown): asserts source is PythonSource {
  const areTexts = (record: unknown): record is Record<string, string> =>
    isRecord(record) && Object.values(record).every((value) => typeof value === 'string');
  const { main, files, data = {} } = isRecord(source) ? source : ({} as Record<string, unknown>);
  if (typeof main === 'string' && areTexts(files) && areTexts(data) && main in files) return;
  const shape = "{ main: 'corrige.py', files: { 'corrige.py': source } }";
  const subject = text('Exercice en Python', 'Python exercise');
  throw mismatch('bad-exercise', subject, text(shape, shape), source);
}
