import { once } from 'node:events';
import { PassThrough } from 'node:stream';
import { expect, test } from 'vitest';
import { Terminal } from './terminal';
import { untilInterrupted } from './interrupt';

test('Ctrl-C aborts the work, says so and sets the status', async () => {
  const stderr = new PassThrough();
  const terminal = new Terminal({ stderr }, 'en');
  const before = process.listeners('SIGINT');
  const done = untilInterrupted(terminal, async (signal) => {
    await once(signal, 'abort');
    signal.throwIfAborted();
  });
  process.listeners('SIGINT').at(-1)('SIGINT');
  await done;
  expect([terminal.status, String(stderr.read())]).toEqual([
    130,
    'Interrupted: nothing was written.\n',
  ]);
  expect(process.listeners('SIGINT')).toEqual(before);
});
