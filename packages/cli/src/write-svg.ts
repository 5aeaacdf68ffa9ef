import { extname } from 'node:path';
import { quoted, writeFile } from './files';
import { badFlag } from './flags';
import type { Terminal } from './terminal';

/** Writes the picture that `--out` asks for. */
export async function writeSvg(path: string, svg: string, terminal: Terminal): Promise<void> {
  // Also keeps a slip of the shell's completion from overwriting a save or a pupil's copy.
  if (extname(path).toLowerCase() !== '.svg') {
    throw badFlag('--out', 'un nom de fichier en .svg', 'a file name that ends in .svg', path);
  }
  await writeFile(path, svg);
  terminal.note({
    fr: `Image écrite dans ${quoted(path)}.`,
    en: `Image written to ${quoted(path)}.`,
  });
}
