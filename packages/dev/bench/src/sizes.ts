import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';

const GAMES = ['connect4', 'bataille', 'card-row', 'mastermind', 'tetris', 'pong', 'platformer'];
const OTHERS = ['connect4/solver', 'maze', 'street', 'binary-clock'];

async function bundle(entry: string): Promise<Uint8Array> {
  const resolveDir = fileURLToPath(new URL('.', import.meta.url));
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
  for (const entry of [...GAMES, ...OTHERS]) {
    const code = await bundle(entry);
    lines.push(`| \`@nsi/${entry}\` | ${kilobytes(code)} | ${kilobytes(gzipSync(code))} |`);
  }
  return lines.join('\n');
}
