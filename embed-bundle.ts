// Code that runs in another realm, such as a worker, travels as text: see python.d.ts for the import.
import { existsSync } from 'node:fs';
import { dirname, relative, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import type { Options } from 'tsup';
import type { Plugin } from 'vitest/config';
import { pythonForEsbuild } from './embed-python.ts';

type EsbuildPlugin = NonNullable<Options['esbuildPlugins']>[number];

const BUNDLE = /\?(bundle|page)$/;

const fromRoot = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

const COMMON = {
  // Its paths lead to the sources of the other packages, which then need no build.
  tsconfig: fromRoot('tsconfig.json'),
  bundle: true,
  target: 'es2022',
  minify: true,
  write: false,
} as const;

async function moduleOf(path: string): Promise<string> {
  const stem = path.replace(BUNDLE, '');
  const value = await (path.endsWith('?page') ? pageOf(`${stem}.tsx`) : textOf(`${stem}.ts`));
  return `export default ${JSON.stringify(value)};`;
}

async function textOf(entry: string): Promise<string> {
  const { outputFiles } = await build({
    ...COMMON,
    entryPoints: [entry],
    external: ['node:*'],
    format: 'esm',
  });
  return outputFiles[0].text;
}

async function pageOf(entry: string): Promise<{ script: string; style: string }> {
  const { outputFiles } = await build({
    ...COMMON,
    entryPoints: [entry],
    outdir: 'page',
    format: 'iife',
    jsx: 'automatic',
    jsxImportSource: 'preact',
    loader: { '.woff2': 'dataurl' },
    plugins: [portable, pythonForEsbuild, bundleForEsbuild],
  });
  const [script, style] = outputFiles.map(({ text }) => text);
  return { script, style };
}

/** What the `browser` export condition does for a built package. */
const portable: EsbuildPlugin = {
  name: 'portable',
  setup(build) {
    build.onResolve({ filter: /^@nsi\/[\w-]+$/ }, ({ path: name }) => {
      const path = fromRoot(`${name.replace('@nsi', 'packages')}/src/portable.ts`);
      return existsSync(path) ? { path } : undefined;
    });
  },
};

export const bundleForEsbuild: EsbuildPlugin = {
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
