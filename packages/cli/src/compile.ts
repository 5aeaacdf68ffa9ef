// What esbuild needs to know of a user's own JavaScript, whether it runs here or in an autograder.
import { realpathSync } from 'node:fs';
import { createRequire, isBuiltin } from 'node:module';
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { BuildOptions, OnResolveResult, Plugin, TransformFailure } from 'esbuild';
import { readText } from './files';

export const SCRIPT = /\.[cm]?[jt]s$/i;
const PACKAGE = /^(@[\w.-]+\/)?\w[\w.-]*(\/|$)/;
const PLACES = {
  'import.meta.url': '__url',
  'import.meta.filename': '__file',
  'import.meta.dirname': '__folder',
  __filename: '__file',
  __dirname: '__folder',
};

/** Resolves as Node does, whatever tsconfig.json lies above. */
export const FOR_NODE = {
  bundle: true,
  write: false,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  conditions: [],
  tsconfigRaw: {},
  keepNames: true,
  logLevel: 'silent',
} satisfies BuildOptions;

/** What heads a bundle: `require` for its CommonJS, and what `keepPlaces` calls. */
export function prelude(url: string): string {
  return `import { createRequire as __createRequire } from 'node:module';
import { dirname as __folderOf } from 'node:path';
import { fileURLToPath as __pathOf } from 'node:url';
const require = __createRequire(${url});`;
}

/** Where the `@nsi` packages of this installation can be found from. */
function ownFolders(): string[] {
  const catalogue = createRequire(import.meta.url).resolve('@nsi/exercises/package.json');
  return [dirname(fileURLToPath(import.meta.url)), dirname(realpathSync(catalogue))];
}

/** A user's file may be anywhere: an `@nsi` package that it cannot find is taken from ours. */
export function findPackages(use: (path: string, isRequired: boolean) => OnResolveResult): Plugin {
  const SEARCHING = Symbol();
  return {
    name: 'packages',
    setup(build) {
      build.onResolve({ filter: PACKAGE }, async ({ path, kind, resolveDir, pluginData }) => {
        if (pluginData === SEARCHING || isBuiltin(path) || kind === 'entry-point') return undefined;
        for (const from of [resolveDir, ...(path.startsWith('@nsi/') ? ownFolders() : [])]) {
          const found = await build.resolve(path, {
            kind,
            resolveDir: from,
            pluginData: SEARCHING,
          });
          if (found.external) return found;
          if (found.errors.length === 0) return use(found.path, kind === 'require-call');
        }
        return undefined;
      });
    },
  };
}

/**
 * Lets each file of a bundle still find the files beside it. `urlOf` gives its address as
 * JavaScript, or nothing for a file to leave alone.
 */
export function keepPlaces(urlOf: (path: string) => string | undefined): Plugin {
  return {
    name: 'places',
    setup(build) {
      build.onLoad({ filter: /\.[cm]?[jt]s$/ }, async ({ path }) => {
        const url = urlOf(path);
        if (url === undefined) return undefined;
        const options = {
          sourcefile: path,
          sourcemap: 'inline',
          loader: path.endsWith('ts') ? 'ts' : 'js',
          banner: `const __url = String(${url}), __file = __pathOf(__url), __folder = __folderOf(__file);`,
          define: PLACES,
        } as const;
        return build.esbuild.transform(await readText(path), options).then(
          ({ code }) => ({ contents: code.replace(/^#!.*/, '') }),
          (failure: unknown) => ({ errors: (failure as TransformFailure).errors }),
        );
      });
    },
  };
}
