import { randomUUID } from 'node:crypto';
import { createReadStream, existsSync, writeFileSync } from 'node:fs';
import * as disk from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { Writable, type Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { GameError, type Text } from '@nsi/core';

const MAX_MEGABYTES = 200;
const HEAD_BYTES = 1000;

const CAUSES: Partial<Record<string, Text>> = {
  ENOENT: { fr: "ce fichier ou son dossier n'existe pas", en: 'no such file or folder' },
  EISDIR: { fr: "c'est un dossier", en: 'it is a folder' },
  EACCES: { fr: "l'accès est refusé", en: 'access is denied' },
  EBUSY: {
    fr: 'il est ouvert dans un autre programme, un tableur par exemple ; fermez-le et recommencez',
    en: 'it is open in another program, such as a spreadsheet; close it and try again',
  },
  // What Windows answers when a file that is open is renamed or replaced.
  EPERM: {
    fr: 'il est protégé, ou ouvert dans un autre programme ; fermez-le et recommencez',
    en: 'it is protected, or open in another program; close it and try again',
  },
  EROFS: { fr: 'le disque est en lecture seule', en: 'the disk is read-only' },
  EDQUOT: { fr: 'votre quota de disque est atteint', en: 'your disk quota is used up' },
  ENOSPC: { fr: 'le disque est plein', en: 'the disk is full' },
  EFBIG: { fr: 'il est trop gros pour ce disque', en: 'it is too large for this disk' },
  TOO_LONG: { fr: `il dépasse ${MAX_MEGABYTES} Mo`, en: `it is over ${MAX_MEGABYTES} MB` },
};

/** A system error, as the end of a sentence. */
export function causeOf(error: unknown): Text {
  const { code = String(error) } = error as NodeJS.ErrnoException;
  return CAUSES[code] ?? { fr: code, en: code };
}

/** A path in quotes and on one line, with Windows' backslashes as they were typed. */
export function quoted(path: string): string {
  return JSON.stringify(path).replaceAll('\\\\', '\\');
}

/** A system error about a file, as the user should hear of it. */
export function fileError(path: string, error: unknown): GameError {
  const cause = causeOf(error);
  const name = quoted(path);
  return new GameError('bad-file', {
    fr: `Fichier ${name} : ${cause.fr}.`,
    en: `File ${name}: ${cause.en}.`,
  });
}

/**
 * Windows PowerShell completes a folder as `'.\1G A\'`, and passes it on as `".\1G A\"`. The last
 * quote then counts as a character, and the arguments that follow as part of the path.
 */
export function unswallow(argument: string): string[] {
  const [, folder = '', rest = ''] = /^([^"]* [^"]*)"( [^"]*)?$/.exec(argument) ?? [];
  const isSwallowed = existsSync(folder) && !existsSync(argument);
  return isSwallowed ? [folder, ...rest.split(' ').filter(Boolean)] : [argument];
}

/** Decodes UTF-8, or the UTF-16 that a redirection writes in PowerShell. */
async function* decode(input: Readable): AsyncGenerator<string> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  for await (const chunk of input as AsyncIterable<Buffer>) {
    const encoding = { 0xff: 'utf-16le', 0xfe: 'utf-16be' }[chunk[0]] ?? 'utf-8';
    decoder ??= new TextDecoder(encoding);
    yield decoder.decode(chunk, { stream: true });
  }
}

function checkSize(text: string, path: string): void {
  if (text.length > MAX_MEGABYTES * 1e6) throw fileError(path, { code: 'TOO_LONG' });
}

/** The lines of a stream that are not blank, trimmed, each as soon as it has come. */
export async function* readLines(input: Readable): AsyncGenerator<string> {
  let pending = '';
  for await (const text of decode(input)) {
    const lines = text.split(/[\r\n]/);
    lines[0] = pending + lines[0];
    checkSize(lines[0], '-');
    pending = lines.pop() ?? '';
    yield* lines.map((line) => line.trim()).filter(Boolean);
  }
  if (pending.trim()) yield pending.trim();
}

/** A whole text file. */
export async function readText(path: string): Promise<string> {
  let text = '';
  try {
    for await (const part of decode(createReadStream(path))) checkSize((text += part), path);
  } catch (error) {
    throw error instanceof GameError ? error : fileError(path, error);
  }
  return text;
}

/** A file's bytes: all of them, or one more than `most`. */
export async function readBytes(path: string, most: number): Promise<Buffer> {
  return buffer(createReadStream(path, { end: most })).catch((error: unknown) => {
    throw fileError(path, error);
  });
}

/** Writes all of a file or none of it. A link stays a link, and a file keeps its permissions. */
export async function writeFile(path: string, content: string | Uint8Array): Promise<void> {
  const real = await disk.realpath(path).catch(() => path);
  const old = await disk.stat(real).catch(() => undefined);
  const draft = join(dirname(real), `.nsi-${randomUUID()}`);
  try {
    await disk.writeFile(draft, content, { mode: old?.mode, flush: true });
    if (old) await disk.chmod(draft, old.mode).catch(() => undefined); // a USB key has no modes
    await disk.rename(draft, real);
  } catch (error) {
    await disk.rm(draft, { force: true }).catch(() => undefined);
    throw fileError(path, error);
  }
}

/** Writes a file anew, unless one of the user's has its name: only ours start with the `sign`. */
export async function writeOurs(path: string, content: string, sign: string): Promise<void> {
  const head = existsSync(path) ? (await readBytes(path, HEAD_BYTES)).toString() : '';
  if (head === '' || head.includes(sign)) return writeFile(path, content);
  throw new GameError('bad-file', {
    fr: `Le fichier ${quoted(path)} existe déjà, et ne vient pas de cette commande : il n’a pas été modifié. Donnez un autre nom.`,
    en: `The file ${quoted(path)} already exists, and this command did not write it: it is left as it is. Give another name.`,
  });
}

/** Node's own stream takes a short write to a file for a whole one. */
export function wholeWrites(descriptor: number): Writable {
  return new Writable({
    write(chunk: Buffer, _encoding, done): void {
      try {
        writeFileSync(descriptor, chunk);
        done();
      } catch (error) {
        done(error as Error);
      }
    },
  });
}
