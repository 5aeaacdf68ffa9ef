import { availableParallelism } from 'node:os';
import { configDefaults, defineConfig, type TestProjectInlineConfiguration } from 'vitest/config';
import { embedForVite } from './embed.ts';
import { fromRoot, SOURCES } from './workspace.ts';

const FOLDERS = '{.ci,packages,examples/node,examples/web/src,examples/python,examples/classroom}';
const SLOW = `${FOLDERS}/**/*.slow.test.{js,ts}`;

const NOT_QUICK = [...configDefaults.exclude, SLOW, 'packages/*/*/test/**'];
/** These change folder, replace a module or watch Python start, so each needs its own process. */
const ALONE = ['packages/{cli,classroom/sandbox/src/hosts}/**/*.test.ts', '.ci/release.test.ts'];

// Generous, because no test asserts a speed and a busy machine must not fail one.
const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 180_000);
const PATIENT = {
  testTimeout: 5 * PATIENCE_MS,
  hookTimeout: 5 * PATIENCE_MS,
  expect: { poll: { timeout: PATIENCE_MS } },
  // The default keeps a core free, which halves a two-core machine.
  maxWorkers: availableParallelism(),
};

/** These drive Chromium, on the built packages. */
function inBrowser(name: string, folder: string, setup?: string): TestProjectInlineConfiguration {
  const include = ['test/*.test.ts'];
  const test = { ...PATIENT, name, include, globalSetup: setup };
  return { root: fromRoot(folder), test };
}

export default defineConfig({
  plugins: [embedForVite],
  // Tests read the sources, so that a change needs no build before it is tried.
  resolve: {
    alias: [...SOURCES].map(([name, path]) => ({ find: RegExp(`^${name}$`), replacement: path })),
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
      inBrowser('demos', 'examples/web', 'test/site.ts'),
      inBrowser('element', 'packages/bridges/element'),
      inBrowser('desk', 'packages/classroom/desk', 'test/built.ts'),
    ],
    ...PATIENT,
  },
});
