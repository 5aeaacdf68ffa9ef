import { expect, test } from 'vitest';
import { nsi } from '../../fixtures/nsi.js';

test('a game that is run replays to the same score', async () => {
  const command = 'run pong --seed 1 --bots hard,random --set points=2';
  const [{ stdout }, save] = [await nsi(command), await nsi(`${command} --json`)];
  expect(stdout).toContain('Player 1 wins the game!');
  const replayed = await nsi('replay - --json', { input: save.stdout });
  expect(stdout).toContain('2 - 0');
  expect(JSON.parse(replayed.stdout).state.scores).toEqual({ 1: 2, 2: 0 });
});

test('--watch prints a frame a second off a screen', async () => {
  const { stdout } = await nsi('run pong --seed 1 --watch --max-steps 180');
  expect(stdout.match(/●/g)).toHaveLength(3);
});
