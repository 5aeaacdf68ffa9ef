import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const packages = fileURLToPath(new URL('packages', import.meta.url));

export default defineConfig({
  // Tests read the sources, so that a change needs no build before it is tried.
  resolve: {
    alias: [{ find: /^@nsi\/([\w-]+)(\/\w+)?$/, replacement: `${packages}/$1/src$2/index.ts` }],
  },
  test: {
    include: ['{.ci,packages,examples/node,examples/classroom}/**/*.test.{js,ts}'],
    // The default keeps a core free, which halves a two-core machine.
    maxWorkers: availableParallelism(),
    // Generous, because no test asserts a speed and a busy machine must not fail one.
    testTimeout: 300_000,
    hookTimeout: 300_000,
  },
});
