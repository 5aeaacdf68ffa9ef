import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { games, generators } from '@nsi/games';
import { build } from 'esbuild';

const GAMES = fileURLToPath(new URL('../../../games/', import.meta.url));
/** A variant, such as `tetris-turns`, has no folder of its own. */
const PACKAGES = Object.keys({ ...games, ...generators }).filter((id) => existsSync(GAMES + id));

async function bundle(entry: string): Promise<Uint8Array> {
  // A package can import itself by name.
  const resolveDir = GAMES + entry.split('/')[0];
  const stdin = { contents: `export * from '@nsi/${entry}'`, resolveDir };
  const { outputFiles } = await build({
    stdin,
    bundle: true,
    minify: true,
    format: 'esm',
    write: false,
  });
  return outputFiles[0].contents;
}

/** What each package weighs in a page, with all its exports and all that it depends on. */
export async function formatSizes(): Promise<string> {
  const lines = ['| entry point | minified | gzipped |', '| --- | --- | --- |'];
  const kilobytes = ({ length }: Uint8Array): string => `${(length / 1000).toFixed(1)} KB`;
  for (const entry of [...PACKAGES, 'connect4/solver']) {
    const code = await bundle(entry);
    lines.push(`| \`@nsi/${entry}\` | ${kilobytes(code)} | ${kilobytes(gzipSync(code))} |`);
  }
  return lines.join('\n');
}
