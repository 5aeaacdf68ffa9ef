// Python lives in .py files, and the build carries it as text: see python.d.ts for the two imports.
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import type { Options } from 'tsup';
import type { Plugin } from 'vitest/config';

const PYTHON = /\.py$|\?python$/;

function readFolder(folder: string): Record<string, string> {
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .map((file) => file.replaceAll('\\', '/'))
    .filter((file) => file.endsWith('.py'))
    .sort();
  return Object.fromEntries(files.map((file) => [file, readFileSync(join(folder, file), 'utf8')]));
}

function moduleOf(path: string): string {
  const isFile = path.endsWith('.py');
  const value = isFile ? readFileSync(path, 'utf8') : readFolder(path.replace(PYTHON, ''));
  return `export default ${JSON.stringify(value)};`;
}

export const pythonForEsbuild: NonNullable<Options['esbuildPlugins']>[number] = {
  name: 'python',
  setup(build) {
    // Relative paths, since a bundle names each of its modules in a comment.
    build.onResolve({ filter: PYTHON }, ({ path, resolveDir }) => ({
      path: relative('.', resolve(resolveDir, path)),
      namespace: 'python',
    }));
    build.onLoad({ filter: PYTHON, namespace: 'python' }, ({ path }) => ({
      contents: moduleOf(path),
    }));
  },
};

export const pythonForVite: Plugin = {
  name: 'python',
  enforce: 'pre',
  resolveId: (path, importer = '') =>
    PYTHON.test(path) ? `\0${resolve(dirname(importer), path)}` : undefined,
  load: (id) => (PYTHON.test(id) ? moduleOf(id.slice(1)) : undefined),
};
