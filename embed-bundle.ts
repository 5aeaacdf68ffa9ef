// Code that runs in another realm, such as a worker, travels as text: see python.d.ts for the import.
import { existsSync, readdirSync } from 'node:fs';
import { basename, dirname, relative, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import type { Options } from 'tsup';
import type { Plugin } from 'vitest/config';
import { pythonForEsbuild } from './embed-python.ts';

type EsbuildPlugin = NonNullable<Options['esbuildPlugins']>[number];

const BUNDLE = /\?(bundle|page|apart)$/;

const fromRoot = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

const COMMON = {
  // Its paths lead to the sources of the other packages, which then need no build.
  tsconfig: fromRoot('tsconfig.json'),
  bundle: true,
  target: 'es2022',
  minify: true,
  write: false,
} as const;

const MAKERS = { bundle: textOf, page: pageOf, apart: exercisesApart };

async function moduleOf(path: string): Promise<string> {
  const stem = path.replace(BUNDLE, '');
  const kind = path.slice(stem.length + 1) as keyof typeof MAKERS;
  const value = await MAKERS[kind](stem);
  return `export default ${JSON.stringify(value)};`;
}

async function textOf(stem: string): Promise<string> {
  const { outputFiles } = await build({
    ...COMMON,
    entryPoints: [`${stem}.ts`],
    external: ['node:*'],
    format: 'esm',
  });
  return outputFiles[0].text;
}

async function pageOf(stem: string): Promise<{ script: string; style: string }> {
  const { outputFiles } = await build({
    ...COMMON,
    entryPoints: [`${stem}.tsx`],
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

/** One exercise may give away another's answers, so a pupil's page gets only its own. */
async function exercisesApart(folder: string): Promise<Record<string, string>> {
  const has = (id: string, file: string): boolean => existsSync(resolve(folder, id, file));
  const ids = readdirSync(folder).filter((id) => has(id, 'pupil.ts') && !has(id, 'exercise.py'));
  const { outputFiles } = await build({
    ...COMMON,
    entryPoints: ids.map((id) => resolve(folder, id, 'pupil.ts')),
    outdir: 'apart',
    format: 'iife',
    globalName: 'catalogue',
    plugins: [portable, pythonForEsbuild, bundleForEsbuild, onlyWhatIsUsed],
  });
  return Object.fromEntries(outputFiles.map(({ path, text }) => [basename(dirname(path)), text]));
}

/** An exercise takes a few functions from the grader, whose other modules can then be left out. */
const onlyWhatIsUsed: EsbuildPlugin = {
  name: 'only-what-is-used',
  setup(build) {
    build.onResolve({ filter: /^\./ }, ({ path: name, resolveDir }) => {
      const paths = ['.ts', '/index.ts'].map((ending) => resolve(resolveDir, name + ending));
      const path = paths.find((one) => existsSync(one));
      return path === undefined ? undefined : { path, sideEffects: false };
    });
  },
};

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
