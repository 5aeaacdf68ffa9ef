import { refusal } from '@nsi/build/refusal';
import { expect, test } from 'vitest';
import { Pool } from './pool';

test('a Python that cannot start is refused in one line', async () => {
  const complaint = 'RangeError: WebAssembly.Memory(): could not allocate memory\n    at start';
  const pool = new Pool({
    assets: () => Promise.resolve({}),
    start(listener) {
      const end = () => queueMicrotask(() => listener.onEnd(complaint));
      return { send: end, kill: end };
    },
  });
  const error = await pool.take({ modules: {} }, new AbortController().signal).catch((e) => e);
  expect(error).toEqual(refusal('cannot-start', { complaint }));
  expect(error.message).toMatch(/^.*ulimit -v.*$/);
});
