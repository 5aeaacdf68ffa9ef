import { createReadStream } from 'node:fs';
import type { Readable } from 'node:stream';
import { GameError, type Text } from '@nsi/core';
import writeFileAtomic from 'write-file-atomic';

const MAX_MEGABYTES = 200;

const CAUSES: Partial<Record<string, Text>> = {
  ENOENT: { fr: "ce fichier ou son dossier n'existe pas", en: 'no such file or folder' },
  EISDIR: { fr: "c'est un dossier", en: 'it is a folder' },
  EACCES: { fr: "l'accès est refusé", en: 'access is denied' },
  ENOSPC: { fr: 'le disque est plein', en: 'the disk is full' },
  EFBIG: { fr: `il dépasse ${MAX_MEGABYTES} Mo`, en: `it is over ${MAX_MEGABYTES} MB` },
};

/** A system error about a file, as the user should hear of it. */
export function fileError(path: string, error: unknown): GameError {
  const { code = String(error) } = error as NodeJS.ErrnoException;
  const cause = CAUSES[code] ?? { fr: code, en: code };
  const name = JSON.stringify(path);
  return new GameError('bad-file', {
    fr: `Fichier ${name} : ${cause.fr}.`,
    en: `File ${name}: ${cause.en}.`,
  });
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
  if (text.length > MAX_MEGABYTES * 1e6) throw fileError(path, { code: 'EFBIG' });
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

/** Writes all of a file or none of it. */
export async function writeFile(path: string, content: string | Buffer): Promise<void> {
  try {
    await writeFileAtomic(path, content);
  } catch (error) {
    throw fileError(path, error);
  }
}
