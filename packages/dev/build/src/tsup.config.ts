// The one build recipe. Each package's `exports` say what to build.
import { defineConfig } from 'tsup';
import { embedForEsbuild } from './embed.ts';
import { entriesOf, fromRoot, readManifest, sourceOf } from './workspace.ts';

const manifest = readManifest('.');
const isLibrary = manifest.exports !== undefined;
const isHeadless = manifest.main !== undefined;

// `portable` is what a browser gets of a package that also has a Node layer.
const entries = [
  ...(isLibrary ? entriesOf(manifest) : ['index']),
  ...(manifest.exports?.['.']?.browser === undefined ? [] : ['portable']),
];

export default defineConfig({
  entry: Object.fromEntries(entries.map((name) => [name, sourceOf('.', name)])),
  format: isHeadless ? ['esm', 'cjs'] : ['esm'],
  platform: isHeadless ? 'neutral' : 'node',
  target: 'es2022',
  tsconfig: fromRoot('packages/dev/build/tsconfig.base.json'),
  clean: true,
  esbuildPlugins: [embedForEsbuild],
  // Bundling turns constants into variables, which V8 reads each time. This inlines them.
  minifySyntax: isHeadless,
  sourcemap: isHeadless,
  // Without Node's types, a headless package that reaches for I/O fails to build.
  dts: isLibrary && {
    compilerOptions: { ignoreDeprecations: '6.0', types: isHeadless ? [] : ['node'] },
  },
});
