// What `htmlOf` put in the page beside its script.
import { fromBase64 } from '@exodus/bytes/base64.js';
import type { Packed } from '../page';

export function pageData(): unknown {
  return JSON.parse(document.querySelector('#data')?.textContent ?? 'null');
}

/** The packed files whose name starts so, as they stand: ready to go in another page. */
export async function packedFiles(prefix: string): Promise<Packed> {
  if (document.readyState === 'loading') {
    await new Promise((resolve) => document.addEventListener('DOMContentLoaded', resolve));
  }
  const holders = [...document.querySelectorAll<HTMLElement>(`[data-name^="${prefix}"]`)];
  return Object.fromEntries(holders.map((one) => [one.dataset.name ?? '', one.textContent]));
}

export function unpack(text: string): Response {
  // Not through a Blob, whose bytes would go to another process and back.
  const gzipped = new Response(fromBase64(text)).body;
  return new Response(gzipped?.pipeThrough(new DecompressionStream('gzip')));
}
