// The one build recipe. Each package's `exports` say what to build: `./bots` is `src/bots/index.ts`.
import { readFileSync } from 'node:fs';
import { defineConfig, type Options } from 'tsup';

interface Manifest {
  readonly exports?: Record<string, unknown>;
  readonly main?: string;
}

const manifest = JSON.parse(readFileSync('package.json', 'utf8')) as Manifest;
const isLibrary = manifest.exports !== undefined;
const isHeadless = manifest.main !== undefined;

const subpaths = Object.keys(manifest.exports ?? {})
  .filter((key) => /^\.\/[a-z]+$/.test(key))
  .map((key) => key.slice(2));

export const recipe: Options = {
  entry: {
    index: 'src/index.ts',
    ...Object.fromEntries(subpaths.map((name) => [name, `src/${name}/index.ts`])),
  },
  format: isHeadless ? ['esm', 'cjs'] : ['esm'],
  platform: isHeadless ? 'neutral' : 'node',
  target: 'es2022',
  tsconfig: '../../tsconfig.base.json',
  clean: true,
  // Bundling turns constants into variables, which V8 reads each time. This inlines them.
  minifySyntax: isHeadless,
  sourcemap: isHeadless,
  // Without Node's types, a headless package that reaches for I/O fails to build.
  dts: isLibrary && {
    compilerOptions: { ignoreDeprecations: '6.0', types: isHeadless ? [] : ['node'] },
  },
};

export default defineConfig(recipe);
