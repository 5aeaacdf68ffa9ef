import { defineConfig } from 'vitest/config';

// Generous, because no test asserts a speed and a busy machine must not fail one.
const PATIENCE_MS = 120_000;

export default defineConfig({
  test: {
    globalSetup: 'test/site.ts',
    maxWorkers: 2,
    testTimeout: 2 * PATIENCE_MS,
    hookTimeout: 2 * PATIENCE_MS,
    expect: { poll: { timeout: PATIENCE_MS } },
  },
});
