// Python, and code for a worker or a page, travel as text: embedded.d.ts has the imports.
import { existsSync, readdirSync, readFileSync, realpathSync } from 'node:fs';
import { basename, dirname, join, relative, resolve } from 'node:path';
import type { Options } from 'tsup';
import type { Plugin } from 'vitest/config';
import { bundled } from './bundled.ts';
import { allGames, lazyGames, LISTED } from './games.ts';
import { asComments, noticesOf } from './notices.js';
import { fromRoot, SOURCES } from './workspace.ts';

type EsbuildPlugin = NonNullable<Options['esbuildPlugins']>[number];

// TypeScript is slow to load, and one package needs it.
const methods = async (folder: string): Promise<object> =>
  (await import('./methods.ts')).methodsIn(folder);

const MAKERS = {
  methods,
  python: pythonIn,
  bundle: textOf,
  page: pageOf,
  style: styleOf,
  apart: exercisesApart,
  global: globalOf,
  'each-game': gamesApart,
  notices: copiedPackage,
};
/** These give code, where the others give a value. */
const LISTS: Record<string, ((path: string) => string) | undefined> = {
  each: inEachFolder,
  games: allGames,
  'lazy-games': lazyGames,
};
const EMBEDDED = new RegExp(`\\.py$|\\?(${Object.keys({ ...MAKERS, ...LISTS }).join('|')})$`);

async function moduleOf(path: string): Promise<string> {
  const kind = EMBEDDED.exec(path)?.[1] as keyof typeof MAKERS | undefined;
  const list = kind && LISTS[kind];
  if (list) return list(path.replace(EMBEDDED, ''));
  const value = kind ? await MAKERS[kind](path.replace(EMBEDDED, '')) : readFileSync(path, 'utf8');
  return `export default ${JSON.stringify(value)};`;
}

function inEachFolder(path: string): string {
  const [parent, name] = [dirname(path), basename(path)];
  const folders = readdirSync(parent)
    .filter((folder) => existsSync(join(parent, folder, name.split('?')[0])))
    .sort();
  const imports = folders.map(
    (folder, rank) => `import * as m${rank} from ${JSON.stringify(join(parent, folder, name))};\n`,
  );
  const entries = folders.map((folder, rank) => `${JSON.stringify(folder)}: m${rank}`);
  return `${imports.join('')}export default { ${entries.join(', ')} };`;
}

function pythonIn(folder: string): Record<string, string> {
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .map((file) => file.replaceAll('\\', '/'))
    .filter((file) => file.endsWith('.py'))
    .sort();
  return Object.fromEntries(files.map((file) => [file, readFileSync(join(folder, file), 'utf8')]));
}

async function textOf(stem: string): Promise<string> {
  const outputFiles = await bundled(`${stem}?bundle`, {
    entryPoints: [`${stem}.ts`],
    external: ['node:*'],
    format: 'esm',
    plugins: [embedForEsbuild],
  });
  return outputFiles[0].text;
}

async function pageOf(stem: string): Promise<{ script: string; style: string }> {
  const outputFiles = await bundled(`${stem}?page`, {
    entryPoints: [`${stem}.tsx`],
    outdir: 'page',
    // V8 reads an arrow function twice, to skip it and then to run it, but this one only once.
    format: 'esm',
    banner: { js: '(function(){"use strict";' },
    footer: { js: '})();' },
    supported: { 'import-meta': false },
    alias: { jschardet: fromRoot('packages/classroom/desk/src/ui/detector.ts') },
    loader: { '.woff2': 'dataurl' },
    plugins: [portable, embedForEsbuild],
  });
  const [script, style] = outputFiles.map(({ text }) => text);
  return { script, style };
}

async function scriptOf(request: string, globalName: string, contents: string): Promise<string> {
  const outputFiles = await bundled(request, {
    stdin: { contents, resolveDir: fromRoot() },
    format: 'iife',
    globalName,
    plugins: [embedForEsbuild],
  });
  return outputFiles[0].text;
}

function globalOf(stem: string): Promise<string> {
  return scriptOf(`${stem}?global`, 'nsi', `export * from ${JSON.stringify(stem)};`);
}

async function gamesApart(stem: string): Promise<Record<string, string>> {
  const scripts = LISTED.map(async ({ id, kind, file }) => {
    const script = await scriptOf(
      `${stem}?each-game`,
      'nsiGame',
      `export { ${kind} } from ${JSON.stringify(file)};`,
    );
    return [id, `${script}nsiGame=nsiGame.${kind};`] as const;
  });
  return Object.fromEntries(await Promise.all(scripts));
}

/** For a package whose files are handed out as they are, which no bundler sees. */
async function copiedPackage(path: string): Promise<string> {
  const manifest = fromRoot(`node_modules/${basename(path)}/package.json`);
  return asComments(await noticesOf([realpathSync(manifest)]));
}

/** A report is read on any pupil's phone, so nesting is written out. */
async function styleOf(stem: string): Promise<string> {
  const outputFiles = await bundled(`${stem}?style`, {
    entryPoints: [`${stem}.css`],
    target: 'chrome100',
  });
  return outputFiles[0].text;
}

/** One exercise may give away another's answers, so a pupil's page gets only its own. */
async function exercisesApart(folder: string): Promise<Record<string, string>> {
  const ids = readdirSync(folder).filter((id) => existsSync(join(folder, id, 'pupil.ts')));
  const outputFiles = await bundled(`${folder}?apart`, {
    entryPoints: ids.map((id) => resolve(folder, id, 'pupil.ts')),
    outdir: 'apart',
    format: 'iife',
    globalName: 'catalogue',
    plugins: [portable, embedForEsbuild, onlyWhatIsUsed],
  });
  return Object.fromEntries(outputFiles.map(({ path, text }) => [basename(dirname(path)), text]));
}

/** An exercise takes a few functions from the grader, whose other modules can then be left out. */
const onlyWhatIsUsed: EsbuildPlugin = {
  name: 'only-what-is-used',
  setup(build) {
    build.onResolve({ filter: /^\./ }, ({ path: name, resolveDir }) => {
      const paths = ['.ts', '.tsx', '/index.ts'].map((ending) =>
        resolve(resolveDir, name + ending),
      );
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
      const path = SOURCES.get(name)?.replace(/index\.ts$/, 'portable.ts');
      return path && existsSync(path) ? { path } : undefined;
    });
  },
};

export const embedForEsbuild: EsbuildPlugin = {
  name: 'embed',
  setup(build) {
    // Relative paths, since a bundle names each of its modules in a comment.
    build.onResolve({ filter: EMBEDDED }, ({ path, resolveDir }) => ({
      path: relative('.', resolve(resolveDir, path)),
      namespace: 'embed',
    }));
    build.onLoad({ filter: EMBEDDED, namespace: 'embed' }, async ({ path }) => ({
      contents: await moduleOf(resolve(path)),
      resolveDir: fromRoot(),
    }));
  },
};

export const embedForVite: Plugin = {
  name: 'embed',
  enforce: 'pre',
  resolveId: (path, importer = '') =>
    EMBEDDED.test(path) ? `\0${resolve(dirname(importer), path)}` : undefined,
  load: (id) => (EMBEDDED.test(id) ? moduleOf(id.slice(1)) : undefined),
};
