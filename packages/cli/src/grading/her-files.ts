// The output folder may hold the teacher's own files, under the very names of ours.
import { existsSync } from 'node:fs';
import { join, parse } from 'node:path';
import type { Text } from '@nsi/core';
import { readText } from '../files';

type Files = [name: string, content: string][];

/** What each kind of file that we write starts with, and hers do not. */
const OURS: Partial<Record<string, RegExp>> = {
  '.html':
    /^[^]{0,400}Content-Security-Policy" content="default-src (?:'|&#39;)none[^]*<style>[^]*\.sheet\b/,
  '.json': /^\{\s*"format": 1,\s*"exercise":/,
};

/** Ours, with another name for each whose place is taken by one of hers, and what to tell her. */
export async function besideHers(
  folder: string,
  given: Iterable<Files[0]>,
): Promise<{ files: Files; notes: Text[] }> {
  const isHers = async (name: string): Promise<boolean> => {
    const [path, sign] = [join(folder, name), OURS[parse(name).ext]];
    return sign !== undefined && existsSync(path) && !sign.test(await readText(path));
  };
  const [files, notes]: [Files, Text[]] = [[], []];
  for (const [wanted, content] of given) {
    let name = wanted;
    while (await isHers(name)) name = name.replace(/\.\w+$/, '.nsi$&');
    files.push([name, content]);
    if (name === wanted) continue;
    notes.push({
      fr: `${join(folder, wanted)} est à vous, et n’est pas modifié : le nôtre s’appelle ${name}.`,
      en: `${join(folder, wanted)} is yours, and is left as it is: ours is called ${name}.`,
    });
  }
  return { files, notes };
}
