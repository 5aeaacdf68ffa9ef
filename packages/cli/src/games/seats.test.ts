import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { enterScratchFolder, nsi } from '../../fixtures/nsi';

const sample = (name) =>
  fileURLToPath(new URL(`../../../base/core/fixtures/${name}`, import.meta.url));
const [COCHON, MINES] = [sample('cochon.ts'), sample('mines.ts')];
const on = (command, path, flags, settings) => nsi([command, path, ...flags.split(' ')], settings);
const statistics = async (path, flags) =>
  JSON.parse((await on('run', path, `${flags} --seed 1 --json`)).stdout);

test('a search wins most dice games from the third seat', async () => {
  const { results } = await statistics(COCHON, '--bots random,random,medium --games 30');
  expect(results.player1 + results.player2 + results.player3).toBe(30);
  expect(results.player3).toBeGreaterThan(15);
});

test('a search clears mines that chance does not', async () => {
  const flags = '--games 20';
  const wins = async (bot) => (await statistics(MINES, `${flags} --bots ${bot}`)).results.player1;
  expect(await wins('medium')).toBeGreaterThan(await wins('random'));
});

test('an option sets how many seats there are', async () => {
  const { results } = await statistics(COCHON, '--set players=4 --bots random --games 40');
  expect(results.player4).toBeGreaterThan(0);
  expect((await on('run', COCHON, '--set players=2 --bots easy,easy,easy')).status).toBe(2);
  expect(
    (await statistics('bataille', '--set players=3 --games 30')).results.player3,
  ).toBeGreaterThan(0);
});

test('a forfeit among three makes no winner', async () => {
  enterScratchFolder();
  writeFileSync('cheat.js', 'export default (view, legal) => 9;');
  expect(await statistics(COCHON, '--bots random,random,cheat.js --games 2')).toMatchObject({
    results: { player1: 0, player2: 0, player3: 0, unfinished: 2 },
    forfeits: { player1: 0, player2: 0, player3: 2 },
  });
});

test('a person takes the third seat from the menu, saves, and replays', async () => {
  enterScratchFolder();
  const { stdout } = await on('play', COCHON, '--seed 1', { input: '1\n2\n3\nhold\nq\nx\n' });
  expect(stdout).toContain('Player 3, your move?');
  expect(stdout).toContain('--bots random,random,human');
  expect((await nsi(['replay', 'x.json', '--game', COCHON])).status).toBe(0);
});

test('a tournament refuses three seats, and a game must declare its third', async () => {
  const { status, stderr } = await on('tournament', COCHON, '--bots random,easy');
  expect([status, stderr]).toEqual([2, expect.stringContaining('3 players')]);
  enterScratchFolder();
  const source = `export * from ${JSON.stringify(COCHON)}; export const players = undefined;`;
  writeFileSync('shy.js', source);
  expect((await nsi('run shy.js')).stderr).toContain('players(state)');
});
