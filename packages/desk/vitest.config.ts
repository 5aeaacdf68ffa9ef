import { defineConfig } from 'vitest/config';

// Generous, because no test asserts a speed and a busy machine must not fail one.
const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 180_000);

export default defineConfig({
  test: {
    include: ['test/*.test.ts'],
    globalSetup: 'test/built.ts',
    maxWorkers: 2,
    testTimeout: 5 * PATIENCE_MS,
    hookTimeout: 5 * PATIENCE_MS,
    expect: { poll: { timeout: PATIENCE_MS } },
  },
});
