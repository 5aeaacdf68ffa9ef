import { existsSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { loadPythonBot, type PythonBot } from '@nsi/arena';
import type { Engine } from '@nsi/core';
import { readCopies, type Copy } from '@nsi/grader';

const IMPORT = /^[ \t]*(?:from[ \t]+([\p{L}\d_.]+)|import[ \t]+(.+))/gmu;

async function readCopy(path: string): Promise<Copy> {
  const copies: Copy[] = [];
  for await (const copy of await readCopies(path, { single: true })) copies.push(copy);
  return copies[0];
}

/** The files that these sources may import, as paths from their folder. */
function importsOf({ files }: Copy): string[] {
  const statements = Object.values(files).flatMap((source) => [...source.matchAll(IMPORT)]);
  return statements
    .flatMap(([, one, several]: (string | undefined)[]) => (one ?? several ?? '').split(','))
    .map(
      (module) =>
        `${module
          .trim()
          .split(/[\s;#]/)[0]
          .replaceAll('.', '/')}.py`,
    );
}

/** A pupil's file, with the modules beside it that it imports, as Python would find them. */
export async function readPythonBot(path: string): Promise<Copy> {
  const copy = await readCopy(path);
  const data = { ...copy.data };
  const wanted = new Set(importsOf(copy));
  for (const name of wanted) {
    const beside = join(dirname(path), name);
    if (name === basename(path) || name in copy.files || !existsSync(beside)) continue;
    const module = await readCopy(beside);
    data[name] = Buffer.from(Object.values(module.files).join('')).toString('base64');
    for (const other of importsOf(module)) wanted.add(other);
  }
  return { ...copy, data };
}

export async function loadPythonFile(
  engine: Engine,
  path: string,
  options: object,
): Promise<PythonBot> {
  return loadPythonBot(engine, await readPythonBot(path), { options });
}
