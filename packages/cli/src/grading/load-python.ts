import { readFile, stat } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import {
  loadPythonExercise,
  readPythonSource,
  type Exercise,
  type PythonRoles,
  type PythonSource,
} from '@nsi/grader';
import { glob } from 'tinyglobby';
import { fileError } from '../files';

const MAX_BYTES = 200e6;

export const isPythonFile = (path: string): boolean => /\.(py|ipynb)$/i.test(path);

/** A teacher's files, with what they import or read from their folders and those in them. */
export async function readPythonFile(path: string, roles: PythonRoles = {}): Promise<PythonSource> {
  const named = [path, roles.subject ?? [], roles.tests ?? []].flat();
  const places = new Map<string, string>();
  // A name that two folders have is the subject's, whose version pupils get.
  for (const folder of new Set(
    [...(roles.tests ?? []), path, roles.subject ?? path].map(dirname),
  )) {
    const beside = await glob(['*', '*/*', '*/*/*'], { cwd: folder, ignore: ['node_modules'] });
    for (const name of beside) {
      const [file, earlier] = [join(folder, name), places.get(name)];
      // The solution's version of a module that pupils complete.
      const isTwin = name.endsWith('.py') && earlier === join(dirname(path), name);
      if (isTwin && roles.subject && !(await isSame(earlier, file)))
        places.set(name.replace(/\.py$/, '_corr.py'), earlier);
      places.set(name, file);
    }
  }
  // A notebook's `%run ../pile.py` is read as an import of `pile`.
  for (const notebook of named.filter((file) => /\.ipynb$/i.test(file))) {
    const json = await readFile(notebook, 'utf8').catch(() => '');
    for (const [, file] of json.matchAll(/%run (?:-\w )*([^\s"\\]+\/[^\s"\\]+\.py)/g))
      if (!places.has(basename(file))) places.set(basename(file), join(dirname(notebook), file));
  }
  const names = new Map<string, string>();
  for (const file of named) {
    // `sujet/exo.py` may go with `corrige/exo.py`.
    const isTaken = [...names].some(
      ([other, name]) => name === basename(file) && resolve(other) !== resolve(file),
    );
    names.set(
      file,
      isTaken ? `${basename(dirname(resolve(file)))}/${basename(file)}` : basename(file),
    );
  }
  for (const [file, name] of names) places.set(name, file);
  const nameOf = (file: string): string => names.get(file) ?? file;
  const files = [...places].map(([name, file]) => ({ path: name, bytes: () => read(file) }));
  const { subject, tests, examples } = roles;
  return readPythonSource(nameOf(path), files, {
    subject: subject && nameOf(subject),
    tests: tests?.map(nameOf),
    examples,
  });
}

export async function loadPython(source: PythonSource): Promise<Exercise> {
  const { serverModule, pythonClient } = await import('@nsi/rpc');
  return loadPythonExercise(source, { engines: { module: serverModule, client: pythonClient } });
}

const isSame = async (one: string, other: string): Promise<boolean> =>
  Buffer.compare(await read(one), await read(other)) === 0;

async function read(path: string): Promise<Uint8Array> {
  const refuse = (error: unknown): never => {
    throw fileError(path, error);
  };
  if ((await stat(path).catch(refuse)).size > MAX_BYTES) refuse({ code: 'TOO_LONG' });
  return readFile(path).catch(refuse);
}
