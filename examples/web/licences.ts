import { resolve } from 'node:path';
import { noticesOf } from '@nsi/build/notices';
import type { Plugin } from 'vite';

/** Shared with the workers, which are bundled apart and first. */
const files = new Set<string>();

/** Writes `licences.txt`, with the notices of all that the site holds. */
export function licences(root: string): Plugin {
  let isWorker = false;
  return {
    name: 'licences',
    configResolved: (config) => void ({ isWorker } = config),
    async generateBundle(_options, bundle) {
      for (const output of Object.values(bundle)) {
        const held = output.type === 'chunk' ? output.moduleIds : output.originalFileNames;
        for (const file of held) files.add(resolve(root, file.replace('\0', '')));
      }
      if (isWorker) return;
      // The mark gives the encoding, which a plain server does not.
      const source = `\uFEFF${(await noticesOf(files)).join('\n\n\n')}\n`;
      this.emitFile({ type: 'asset', fileName: 'licences.txt', source });
    },
  };
}
