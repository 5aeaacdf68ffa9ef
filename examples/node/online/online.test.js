import { spawn } from 'node:child_process';
import { on, once } from 'node:events';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';

function start(name, ...args) {
  const child = spawn(process.execPath, [fileURLToPath(new URL(name, import.meta.url)), ...args]);
  onTestFinished(() => void child.kill());
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  return { stdin: child.stdin, line: async () => (await lines.next()).value };
}

function join(address) {
  const socket = new WebSocket(address);
  const messages = on(socket, 'message');
  return { socket, next: async () => JSON.parse((await messages.next()).value[0]) };
}

test('two people play, each in turn and in secret, and one comes back', async () => {
  const server = start('server.js');
  const [first, second] = [await server.line(), await server.line()];
  const [coder, decoder] = [join(first), join(second)];
  expect([await coder.next(), await decoder.next()]).toMatchObject([
    { isYourTurn: true },
    { isYourTurn: false },
  ]);
  decoder.socket.send('1111');
  expect(await decoder.next()).toMatchObject({ error: 'not-your-turn' });

  const secret = /6\D*5\D*6\D*3/;
  coder.socket.send('6563');
  expect((await coder.next()).text).toMatch(secret);
  expect((await decoder.next()).text).not.toMatch(secret);

  decoder.socket.terminate();
  const back = start('player.js', second);
  while (!(await back.line()).startsWith('Your code'));
  back.stdin.write('6563\n');
  expect(await coder.next()).toMatchObject({
    text: expect.stringMatching(secret),
    isYourTurn: false,
  });

  const [code] = await once(new WebSocket(`${first}0`), 'close');
  expect(code).toBe(4000);
});
