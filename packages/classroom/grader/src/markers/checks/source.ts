// A teacher's file, with the modules and data beside it that it names.
import { toBase64 } from '@exodus/bytes/base64.js';
import { isRecord, mismatch } from '@nsi/core';
import type { PythonSource } from '../../exercise/exercise';
import { importsIn } from '../../python/syntax';
import { LIMITS } from '../../read/limits';
import { BEGIN } from '../../read/pasted-test';
import { decodeText } from '../../read/text';
import { text } from '../../wording';
import { correctedOf, rolesBeside } from './forms/beside';
import { forbiddenBy, sectionsIn } from './forms/sections';
import { codeOf, isPage, stemOfPath } from './papers';
import { refusal } from './problems';

/** pytest's file of fixtures, for the tests beside it. */
const CONFTEST = 'conftest.py';

/** A file in the folder of the teacher's. Its bytes are only asked for if it is needed. */
export interface FileBeside {
  readonly path: string;
  readonly bytes: Uint8Array | (() => Promise<Uint8Array>);
}

/** What she says of her files. A subject or tests left unsaid are looked for by their names. */
export type PythonRoles = Pick<PythonSource, 'subject' | 'tests' | 'examples'>;

/** Decodes the solution, the subject and the tests, and keeps the files that they import or name. */
export async function readPythonSource(
  named: string,
  given: Iterable<FileBeside>,
  roles: PythonRoles = {},
): Promise<PythonSource> {
  const left = new Map([...given].map((file) => [file.path.normalize(), file]));
  const found = rolesBeside(named, (path) => left.has(path.normalize()));
  const { subject = found.subject, examples } = roles;
  const chosen = roles.tests ?? found.tests;
  const tests = [
    ...new Set([...(chosen.length > 0 && left.has(CONFTEST) ? [CONFTEST] : []), ...chosen]),
  ];
  const main = roles.subject === undefined ? found.main : named;
  const [files, data] = [new Map<string, string>(), new Map<string, string>()];
  let room = LIMITS.copyData;
  const take = async (path: string): Promise<Uint8Array> => {
    const found = left.get(path.normalize())?.bytes;
    if (found === undefined) throw refusal({ main: path }, { kind: 'absent' });
    left.delete(path.normalize());
    const bytes = typeof found === 'function' ? await found() : found;
    room -= bytes.length;
    if (room >= 0) return bytes;
    throw refusal({ main }, { kind: 'tooBig', name: path, limit: LIMITS.copyData });
  };
  for (const path of [main, subject ?? [], tests].flat()) {
    if (files.has(path)) throw refusal({ main: path }, { kind: 'twoRoles' });
    files.set(path, decodeText(await take(path)));
  }
  for (const [path, source] of files) {
    const read = codeOf(path, source);
    const code = [read.code, ...read.written.map(([, text]) => text)].join('\n');
    const imported = importsOf(code);
    for (const other of [...left.keys()].sort()) {
      if (!other.endsWith('.py')) {
        if (names(code, other)) data.set(other, toBase64(await take(other)));
      } else if (imported.has(other.replace(/(\/__init__)?\.py$/, '').replaceAll('/', '.'))) {
        for (const one of [other, correctedOf(other)].filter((name) => left.has(name)))
          files.set(one, decodeText(await take(one)));
      }
    }
  }
  const isCodEx = main.endsWith('_corr.py') || sectionsIn(files.get(main) ?? '') !== undefined;
  for (const path of isCodEx ? [...left.keys()].filter(isPage) : []) {
    const page = decodeText(await take(path));
    if (forbiddenBy(page, stemOfPath(main))) files.set(path, page);
  }
  // The self-test that we hand out bears such a name too.
  const own = tests.filter((path) => roles.tests ?? !files.get(path)?.includes(BEGIN));
  for (const path of tests.filter((one) => !own.includes(one))) files.delete(path);
  return {
    main,
    files: Object.fromEntries(files),
    ...(data.size > 0 && { data: Object.fromEntries(data) }),
    ...(subject !== undefined && { subject }),
    ...(own.length > 0 && { tests: own }),
    ...(examples ? { examples } : {}),
  };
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

export function checkSource(source: unknown): asserts source is PythonSource {
  const areTexts = (record: unknown): record is Record<string, string> =>
    isRecord(record) && Object.values(record).every((value) => typeof value === 'string');
  const fields: Record<string, unknown> = isRecord(source) ? source : {};
  const { main, files, data = {}, subject = main, tests = [], examples = 0 } = fields;
  const isFile = (path: unknown): boolean =>
    typeof path === 'string' && areTexts(files) && Object.hasOwn(files, path);
  const areFiles = Array.isArray(tests) && [main, subject, ...(tests as unknown[])].every(isFile);
  if (areFiles && areTexts(data) && Number.isInteger(examples) && Number(examples) >= 0) return;
  const shape = "{ main: 'corrige.py', files: { 'corrige.py': source } }";
  const what = text('Exercice en Python', 'Python exercise');
  throw mismatch('bad-exercise', what, text(shape, shape), source);
}
