import { GameError } from '@nsi/core';

const MAX_MEGABYTES = 200;

export function download(name: string, content: string): void {
  const href = URL.createObjectURL(new Blob([content]));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function pickFile(receive: (file: File) => void): void {
  const input = Object.assign(document.createElement('input'), { type: 'file', accept: '.json' });
  input.addEventListener('change', () => input.files?.length && receive(input.files[0]));
  input.click();
}

/** Reads UTF-8, or the UTF-16 that a redirection writes in PowerShell. */
export async function readText(file: Blob): Promise<string> {
  if (file.size > MAX_MEGABYTES * 1e6) {
    throw new GameError('bad-file', {
      fr: `Ce fichier dépasse ${MAX_MEGABYTES} Mo.`,
      en: `This file is over ${MAX_MEGABYTES} MB.`,
    });
  }
  const bytes = new Uint8Array(await file.arrayBuffer());
  return new TextDecoder(bytes[0] === 0xff ? 'utf-16le' : 'utf-8').decode(bytes);
}
