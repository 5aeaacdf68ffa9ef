import { expect, test } from 'vitest';
import { nsiProcess } from '../../fixtures/nsi';

test('a call that fills the memory is stopped, and the next is served', async () => {
  const keys = Array.from({ length: 30 }, (_, index) => `key${index}`);
  const input = [
    { jsonrpc: '2.0', id: 1, method: 'core.keySets', params: [keys] },
    { jsonrpc: '2.0', id: 2, method: 'core.opponent', params: [1] },
  ].map((request) => JSON.stringify(request));
  const { stdout } = await nsiProcess('serve --timeout 280', input.join('\n'));
  expect(stdout.trimEnd().split('\n').map(JSON.parse)).toMatchObject([
    { id: 1, error: { code: -32000, message: expect.stringContaining('1024 MB') } },
    { id: 2, result: 2 },
  ]);
});
