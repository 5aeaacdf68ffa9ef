import { readFile, stat } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import {
  loadPythonExercise,
  readPythonSource,
  type Exercise,
  type PythonSource,
} from '@nsi/grader';
import { glob } from 'tinyglobby';
import { fileError } from '../files';

const MAX_BYTES = 200e6;

export const isPythonFile = (path: string): boolean => /\.(py|ipynb)$/i.test(path);

/** A teacher's file, with what it imports or reads from its folder and those in it. */
export async function readPythonFile(path: string): Promise<PythonSource> {
  const [folder, main] = [dirname(path), basename(path)];
  const beside = await glob(['*', '*/*', '*/*/*'], { cwd: folder, ignore: ['node_modules'] });
  const files = [main, ...beside].map((name) => ({
    path: name,
    bytes: () => read(join(folder, name)),
  }));
  return readPythonSource(main, files);
}

export async function loadPython(source: PythonSource): Promise<Exercise> {
  const { serverModule, pythonClient } = await import('@nsi/rpc');
  return loadPythonExercise(source, { engines: { module: serverModule, client: pythonClient } });
}

async function read(path: string): Promise<Uint8Array> {
  const refuse = (error: unknown): never => {
    throw fileError(path, error);
  };
  if ((await stat(path).catch(refuse)).size > MAX_BYTES) refuse({ code: 'TOO_LONG' });
  return readFile(path).catch(refuse);
}
