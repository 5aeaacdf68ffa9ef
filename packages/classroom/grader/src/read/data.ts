// The files that lie beside a program, for it to open or import.
import { toBase64 } from '@exodus/bytes/base64.js';
import type { Text } from '@nsi/core';
import { cannotRead, causes } from './causes';
import { byName, isFolder, type Entry, type File } from './entry';
import { LIMITS } from './limits';
import { decodeText } from './text';

type Placed = readonly [path: string, file: File];

/** Kept even when the program does not spell their name, since it may build it. */
const USUAL = /\.(py|txt|csv|tsv|json|xml|ini|cfg|toml|dat|sav|pkl|pickle|db|sqlite|p[bgp]m)$/i;
/** The program only shows or plays these, which the sandbox imitates without them. */
const MEDIA = /\.(png|jpe?g|gif|bmp|ico|webp|mp[34]|wav|ogg|ttf|otf|pdf|docx?|odt)$/i;

/**
 * The pupil's own files hide the teacher's of the same path. `unread` says why a file that the
 * program names is missing.
 */
export async function readData(
  own: readonly Placed[],
  attached: readonly Entry[],
  program: string,
): Promise<{ data: Map<string, string>; unread: Text[] }> {
  const isNamed = ([, { name }]: Placed): boolean => program.includes(name.replace(/\.py$/, ''));
  const all = [...own, ...placed(attached, '')];
  const usual = all.filter((one) => !isNamed(one) && USUAL.test(one[0]));
  const [data, unread]: [Map<string, string>, Text[]] = [new Map<string, string>(), []];
  let room = LIMITS.copyData;
  for (const one of [...all.filter(isNamed), ...usual]) {
    const [path, file] = one;
    if (data.has(path)) continue;
    try {
      if (file.size > LIMITS.dataFile) throw causes.tooBig(LIMITS.dataFile);
      if (file.size > room || data.size >= LIMITS.copyFiles) throw causes.tooMuchData();
      data.set(path, toBase64(await bytesOf(file)));
      room -= file.size;
    } catch (error) {
      const cause = cannotRead(path, error);
      if (isNamed(one) && !MEDIA.test(path)) unread.push(cause);
    }
  }
  return { data, unread };
}

function placed(entries: readonly Entry[], folder: string): Placed[] {
  return entries.toSorted(byName).flatMap((entry): Placed[] => {
    const path = folder + entry.name;
    return isFolder(entry) ? placed(entry.entries, `${path}/`) : [[path, entry]];
  });
}

/** A module is made UTF-8, as Python expects it. */
async function bytesOf(file: File): Promise<Uint8Array> {
  const bytes = await file.read();
  return file.name.endsWith('.py') ? new TextEncoder().encode(decodeText(bytes)) : bytes;
}
