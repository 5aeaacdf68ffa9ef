import { expect, test } from 'vitest';
import { nsi } from '../../fixtures/nsi.js';

const saveOf = (actions, options = {}) =>
  JSON.stringify({ format: 1, game: 'connect4', options, actions });

test('? gives the best column and where each one leads', async () => {
  const { stdout } = await nsi('play connect4 --bots human,human', { input: '?\n' });
  expect(stdout).toContain('Hint: column 4.');
  expect(stdout).toMatch(/2 {2}loss in 21 moves\n {2}3 {2}draw\n {2}4 {2}win in 21 moves/);
});

test('a hint lists equally good columns, in French too', async () => {
  const { stdout } = await nsi('play connect4 --bots human,human --lang fr', {
    input: '4\n4\n5\n5\n?\n',
  });
  expect(stdout).toContain('Conseil : colonne 3 ou 6.');
  expect(stdout).toContain('3  victoire en 2 coups');
});

test('on another board, ? says why there is no hint and the game goes on', async () => {
  const { stdout } = await nsi('play connect4 --bots human,human --set rows=4', {
    input: '?\n1\n',
  });
  expect(stdout).toMatch(/only knows the board of 7 columns[^]*Red plays column 1/);
});

test('perfect is one of the bots', async () => {
  const { stdout } = await nsi('play connect4 --bots perfect,human');
  expect(stdout).toContain('Red plays column 4.');
});

test('--review marks the mistakes and names the last', async () => {
  const { stdout } = await nsi('replay - --review', { input: saveOf([6, 0, 6, 0, 6, 0, 1, 0]) });
  expect(stdout).toMatch(/1 +Red +7 +win +loss +← mistake; best: column 4\n/);
  expect(stdout).toMatch(/8 +Yellow +1 +win +win\n/);
  expect(stdout).toContain('The last move to change the result was move 7: Red in column 2.');
});

test('--review says when no move changed the result', async () => {
  const { stdout } = await nsi('replay - --review', { input: saveOf([3, 0]) });
  expect(stdout).toContain('No move changed the result.');
});

test('--review refuses another board', async () => {
  const { status, stderr } = await nsi('replay - --review', { input: saveOf([0], { columns: 9 }) });
  expect([status, stderr]).toEqual([2, expect.stringContaining('columns 9')]);
});
