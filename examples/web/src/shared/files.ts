import { GameError } from '@nsi/core';
import { html } from './dom';

const MAX_MEGABYTES = 200;

export function download(name: string, content: string): void {
  const href = URL.createObjectURL(new Blob([content]));
  html('a', { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** A hidden field, whose `click()` asks for a file. */
export function filePicker(receive: (file: File) => void): HTMLInputElement {
  const input = html('input', { type: 'file', accept: '.json,application/json', hidden: true });
  input.addEventListener('change', () => {
    if (input.files?.length) receive(input.files[0]);
    input.value = ''; // so that the same file can be chosen again
  });
  return input;
}

/** Reads UTF-8, or the UTF-16 that a redirection writes in PowerShell. */
export async function readText(file: File): Promise<string> {
  const name = JSON.stringify(file.name);
  const refuse = (fr: string, en: string): never => {
    throw new GameError('bad-file', { fr: `Fichier ${name} : ${fr}.`, en: `File ${name}: ${en}.` });
  };
  if (file.size > MAX_MEGABYTES * 1e6) {
    refuse(`il dépasse ${MAX_MEGABYTES} Mo`, `it is over ${MAX_MEGABYTES} MB`);
  }
  const buffer = await file.arrayBuffer().catch(() => refuse('illisible', 'it cannot be read'));
  const bytes = new Uint8Array(buffer);
  const encoding = { 0xff: 'utf-16le', 0xfe: 'utf-16be' }[bytes[0]] ?? 'utf-8';
  return new TextDecoder(encoding).decode(bytes);
}
