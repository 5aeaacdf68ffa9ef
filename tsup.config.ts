// The one build recipe. Each package's `exports` say what to build: `./bots` is `src/bots/index.ts`.
import { readFileSync } from 'node:fs';
import { defineConfig, type Options } from 'tsup';
import { bundleForEsbuild } from './embed-bundle';
import { pythonForEsbuild } from './embed-python';

interface Manifest {
  readonly exports?: Record<string, { readonly browser?: unknown } | undefined>;
  readonly main?: string;
}

const manifest = JSON.parse(readFileSync('package.json', 'utf8')) as Manifest;
const isLibrary = manifest.exports !== undefined;
const isHeadless = manifest.main !== undefined;

const hasBrowserBuild = manifest.exports?.['.']?.browser !== undefined;

const subpaths = Object.keys(manifest.exports ?? {})
  .filter((key) => /^\.\/[a-z]+$/.test(key))
  .map((key) => key.slice(2));

export const recipe: Options = {
  entry: {
    index: 'src/index.ts',
    // What a browser gets of a package that also has a Node layer.
    ...(hasBrowserBuild && { portable: 'src/portable.ts' }),
    ...Object.fromEntries(subpaths.map((name) => [name, `src/${name}/index.ts`])),
  },
  format: isHeadless ? ['esm', 'cjs'] : ['esm'],
  platform: isHeadless ? 'neutral' : 'node',
  target: 'es2022',
  tsconfig: '../../tsconfig.base.json',
  clean: true,
  esbuildPlugins: [pythonForEsbuild, bundleForEsbuild],
  // Bundling turns constants into variables, which V8 reads each time. This inlines them.
  minifySyntax: isHeadless,
  sourcemap: isHeadless,
  // Without Node's types, a headless package that reaches for I/O fails to build.
  dts: isLibrary && {
    compilerOptions: { ignoreDeprecations: '6.0', types: isHeadless ? [] : ['node'] },
  },
};

export default defineConfig(recipe);
