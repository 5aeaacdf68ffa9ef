import { expect, test } from 'vitest';
import { nsi } from '../../fixtures/nsi.js';

test('a game that is run replays to the same court', async () => {
  const command = 'run pong --seed 1 --bots hard,random --set points=2';
  const [{ stdout }, save] = [await nsi(command), await nsi(`${command} --json`)];
  expect(stdout).toContain('Player 1 wins the game!');
  expect((await nsi('replay -', { input: save.stdout })).stdout).toContain(stdout);
});

test('--watch prints a frame a second off a screen', async () => {
  const { stdout } = await nsi('run pong --seed 1 --watch --max-steps 180');
  expect(stdout.match(/●/g)).toHaveLength(3);
});
