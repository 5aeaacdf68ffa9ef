import { useWorkers } from '@nsi/sandbox';
import { packedFiles, unpack } from './packed';

/** Makes every sandbox run on the page's own Python, which is unpacked when first needed. */
export function providePython(): void {
  useWorkers(async () => {
    const entries = Object.entries(await packedFiles('python/')).map(async ([name, text]) => {
      const bytes = new Uint8Array(await unpack(text).arrayBuffer());
      return [name.replace('python/', ''), bytes] as const;
    });
    return Object.fromEntries(await Promise.all(entries));
  });
}
