import { expect, test } from 'vitest';
import { nsi } from '../../fixtures/nsi.js';

test('the bot wins a built-in level, then a typed one', async () => {
  const { stdout } = await nsi('run platformer --set levels=2,@...P/##.##');
  expect(stdout).toContain('Level 2/2   Lives: 3');
  expect(stdout).toContain('Game won');
});

test('a bad level is refused with its place', async () => {
  const { status, stderr } = await nsi('run platformer --set levels=@.P/#?#');
  expect(status).toBe(2);
  expect(stderr).toContain('Level 1, line 2, column 2');
});

test('on a screen the stage is coloured, and the words are not', async () => {
  const { stdout } = await nsi('run platformer --set levels=@P/##', { isTTY: true });
  expect(stdout).toContain('\x1b[34m##\x1b[39m');
  expect(stdout).toContain('You win: the princess is free!');
});
