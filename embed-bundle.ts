// Code that runs in another realm, such as a worker, travels as text: see python.d.ts for the import.
import { dirname, relative, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import type { Options } from 'tsup';
import type { Plugin } from 'vitest/config';

const BUNDLE = /\?bundle$/;

async function moduleOf(path: string): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [path.replace(BUNDLE, '.ts')],
    // Its paths lead to the sources of the other packages, which then need no build.
    tsconfig: fileURLToPath(new URL('tsconfig.json', import.meta.url)),
    bundle: true,
    external: ['node:*'],
    format: 'esm',
    target: 'es2022',
    minify: true,
    write: false,
  });
  return `export default ${JSON.stringify(outputFiles[0].text)};`;
}

export const bundleForEsbuild: NonNullable<Options['esbuildPlugins']>[number] = {
  name: 'bundle',
  setup(build) {
    build.onResolve({ filter: BUNDLE }, ({ path, resolveDir }) => ({
      path: relative('.', resolve(resolveDir, path)),
      namespace: 'bundle',
    }));
    build.onLoad({ filter: BUNDLE, namespace: 'bundle' }, async ({ path }) => ({
      contents: await moduleOf(resolve(path)),
    }));
  },
};

export const bundleForVite: Plugin = {
  name: 'bundle',
  enforce: 'pre',
  resolveId: (path, importer = '') =>
    BUNDLE.test(path) ? `\0${resolve(dirname(importer), path)}` : undefined,
  load: (id) => (BUNDLE.test(id) ? moduleOf(id.slice(1)) : undefined),
};
