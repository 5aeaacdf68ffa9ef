import { readFileSync, writeFileSync } from 'node:fs';
import { PassThrough } from 'node:stream';
import { fileURLToPath } from 'node:url';
import { pythonClient } from '@nsi/rpc';
import { expect, test } from 'vitest';
import { enterScratchFolder, nsi, nsiProcess } from '../../fixtures/nsi';

const request = (id, method, ...params) => JSON.stringify({ jsonrpc: '2.0', id, method, params });

async function replies(args, input) {
  const { status, stdout, stderr } = await nsiProcess(args, input);
  expect([status, stderr]).toEqual([0, '']);
  return stdout.trimEnd().split('\n').map(JSON.parse);
}

test('serves the line after a malformed, blank or oversized one, however it is cut', async () => {
  const input = new PassThrough();
  const result = replies('serve', input);
  const first = Buffer.from(`\uFEFF${request(1, 'grid.splitLines', 'é')}\r\n\r\n{"json\n`);
  for (const byte of first) {
    input.write(Buffer.of(byte));
    await new Promise(setImmediate);
  }
  for (let megabytes = 0; megabytes <= 64; megabytes++) input.write(Buffer.alloc(2 ** 20, '1'));
  input.end(`\n${request(undefined, 'core.opponent', 1)}\n${request(2, 'core.opponent', 1)}`);
  expect(await result).toMatchObject([
    { id: 1, result: ['é'] },
    { id: null, error: { code: -32700 } },
    { id: null, error: { code: -32600, message: expect.stringContaining('64 MB') } },
    { id: 2, result: 2 },
  ]);
});

test('a call that takes too long is stopped, and a lost handle is never used again', async () => {
  const lines = [
    request(1, 'match.new', 'connect4'),
    `[${request(2, 'tetris.playStraightDrops', { seed: 1, rows: 20 })}]`,
    request(3, 'match.new', 'connect4'),
    request(4, 'match.outcome', 1),
  ];
  expect(await replies('serve --timeout 2', lines.join('\n'))).toMatchObject([
    { id: 1, result: 1 },
    [{ id: 2, error: { code: -32000, message: expect.stringContaining('at most 2 s') } }],
    { id: 3, result: expect.any(Number) },
    { id: 4, error: { data: { code: 'unknown-match' } } },
  ]);
});

const OBSTRUCTION = JSON.stringify(
  fileURLToPath(new URL('../../../../examples/games/obstruction.js', import.meta.url)),
);

test('--game serves a file under its id, within the limits, and keeps its prints apart', async () => {
  enterScratchFolder();
  const source = `export * from ${OBSTRUCTION};
export function narrate() { console.log('stuck'); for (;;); }`;
  writeFileSync('mine.js', source);
  const lines = [
    request(1, 'obstruction.narrate', {}),
    request(2, 'core.run', 'obstruction', {}, { bots: { 1: 'easy' }, seed: 1 }),
    request(3, 'obstruction.init', { size: 4 }),
  ];
  const { stdout, stderr } = await nsiProcess('serve --timeout 1 --game mine.js', lines.join('\n'));
  expect(stdout.trimEnd().split('\n').map(JSON.parse)).toMatchObject([
    { error: { code: -32000 } },
    { result: { save: { game: 'obstruction' } } },
    { result: expect.any(Object) },
  ]);
  expect(stderr).toBe('stuck\n');
  expect(await nsiProcess('serve --game nowhere.js', '')).toMatchObject({ status: 2, stdout: '' });
});

test('--client prints the module, or writes it', async () => {
  enterScratchFolder();
  expect((await nsi('serve --client')).stdout).toBe(pythonClient);
  await nsi('serve --client nsi.py');
  expect(readFileSync('nsi.py', 'utf8')).toBe(pythonClient);
});
