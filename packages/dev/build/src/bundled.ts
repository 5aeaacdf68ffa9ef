import { extname, resolve } from 'node:path';
import { build, type BuildOptions, type Metafile } from 'esbuild';
import { asComments, noticesOf } from './notices.js';
import { fromRoot } from './workspace.ts';

const COMMON = {
  // Its paths lead to the sources of the other packages, which then need no build.
  tsconfig: fromRoot('tsconfig.json'),
  bundle: true,
  target: 'es2022',
  minify: true,
  write: false,
  metafile: true,
} as const;

/** The files behind each import that is itself a bundle, such as a worker's text. */
const behind = new Map<string, string[]>();

/** What the import `request` is made of. Each script starts with the notices of all that it holds. */
export async function bundled(
  request: string,
  options: BuildOptions,
): Promise<{ path: string; text: string }[]> {
  const { outputFiles, metafile } = await build({ ...options, ...COMMON });
  const outputs = Object.keys(metafile.outputs);
  const held = new Map(outputs.map((output) => [resolve(output), filesIn(output, metafile)]));
  const all = [...held.values()].flat();
  behind.set(request, [...(behind.get(request) ?? []), ...all]);
  const noticed = outputFiles.map(async ({ path, text }) => {
    const isPagesStyle = extname(path) === '.css' && outputs.length > 1;
    const files = isPagesStyle ? [] : (held.get(path) ?? all);
    return { path, text: asComments(await noticesOf(files)) + text };
  });
  return Promise.all(noticed);
}

/** A script answers for its style sheet, and a style sheet for its fonts. */
function filesIn(output: string, metafile: Metafile): string[] {
  const { inputs, cssBundle } = metafile.outputs[output];
  const kept = Object.keys(inputs).filter((input) => inputs[input].bytesInOutput > 0);
  const assets = kept
    .flatMap((input) => metafile.inputs[input].imports)
    .flatMap(({ kind, external, path }) => (kind === 'url-token' && !external ? path : []));
  const files = [...kept, ...assets].flatMap((input) => {
    const path = resolve(input.replace(/^embed:/, ''));
    return behind.get(path) ?? path;
  });
  return cssBundle === undefined ? files : [...files, ...filesIn(cssBundle, metafile)];
}
