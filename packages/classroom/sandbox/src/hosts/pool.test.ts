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

test('a sandbox takes a Python that was started ahead, and the others are ended', async () => {
  const guests = [];
  const pool = new Pool({
    assets: () => Promise.resolve({}),
    cache: { read: () => Promise.resolve(new Uint8Array(1)) },
    start(listener) {
      const heard = [];
      guests.push(heard);
      const send = ({ order }) => {
        heard.push(order.kind);
        queueMicrotask(() => listener.onReply(new Uint8Array(0)));
      };
      return { send, kill: () => (heard.push('kill'), listener.onEnd('')) };
    },
  });
  await pool.warmUp(1);
  const end = await pool.warmUp(2);
  await pool.take({ modules: {} }, new AbortController().signal);
  end();
  expect(guests).toEqual([
    ['start', 'trust'],
    ['start', 'kill'],
  ]);
});
