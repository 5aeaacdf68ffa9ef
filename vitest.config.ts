import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import { configDefaults, defineConfig } from 'vitest/config';
import { bundleForVite } from './embed-bundle.ts';
import { pythonForVite } from './embed-python.ts';

const packages = fileURLToPath(new URL('packages', import.meta.url));

const FOLDERS = '{.ci,packages,examples/node,examples/python,examples/classroom}';
const SLOW = `${FOLDERS}/**/*.slow.test.{js,ts}`;

const NOT_QUICK = [...configDefaults.exclude, SLOW, 'packages/desk/test/**'];
/** These change folder, replace a module or watch Python start, so each needs its own process. */
const ALONE = ['packages/{cli,sandbox/src/hosts}/**/*.test.ts', '.ci/release.test.ts'];

export default defineConfig({
  plugins: [pythonForVite, bundleForVite],
  // Tests read the sources, so that a change needs no build before it is tried.
  resolve: {
    alias: [{ find: /^@nsi\/([\w-]+)(\/\w+)?$/, replacement: `${packages}/$1/src$2/index.ts` }],
  },
  test: {
    projects: [
      {
        extends: true,
        test: {
          name: 'quick',
          include: [`${FOLDERS}/**/*.test.{js,ts}`],
          exclude: [...NOT_QUICK, ...ALONE],
          // Loading the grader anew for each file would take a third of the time.
          isolate: false,
        },
      },
      { extends: true, test: { name: 'quick-isolated', include: ALONE, exclude: NOT_QUICK } },
      { extends: true, test: { name: 'slow', include: [SLOW] } },
    ],
    // The default keeps a core free, which halves a two-core machine.
    maxWorkers: availableParallelism(),
    // Generous, because no test asserts a speed and a busy machine must not fail one.
    testTimeout: 300_000,
    hookTimeout: 300_000,
  },
});
