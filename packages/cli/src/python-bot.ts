import { loadPythonBot, type PythonBot } from '@nsi/arena';
import type { Engine } from '@nsi/core';
import { readCopies, type Copy } from '@nsi/grader';
import { isPythonFile, readPythonFile } from './grading/load-python';

/** A pupil's file. What it imports or opens in its folder comes along, and is never the bot. */
export async function readPythonBot(path: string): Promise<Copy> {
  const copies: Copy[] = [];
  for await (const copy of await readCopies(path, { single: true })) copies.push(copy);
  const [copy] = copies;
  if (copy.problem || !isPythonFile(path)) return copy;
  const { main, files, data } = await readPythonFile(path);
  const modules = Object.entries(files)
    .filter(([name]) => name !== main)
    .map(([name, source]) => [name, Buffer.from(source).toString('base64')] as const);
  return { ...copy, data: { ...copy.data, ...data, ...Object.fromEntries(modules) } };
}

export async function loadPythonFile(
  engine: Engine,
  path: string,
  options: object,
): Promise<PythonBot> {
  return loadPythonBot(engine, await readPythonBot(path), { options });
}
