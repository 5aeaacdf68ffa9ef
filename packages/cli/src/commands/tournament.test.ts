import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { enterScratchFolder, nsi } from '../../fixtures/nsi';

const GAMES = resolve('examples/games');

test('prints the JSON of its format, and says first how long it will take', async () => {
  const { stdout, stderr } = await nsi(
    'tournament card-row --bots random,perfect --games 4 --format json',
  );
  const result = JSON.parse(stdout);
  expect(Object.keys(result)).toEqual(['format', 'game', 'standings', 'games']);
  expect(result).toMatchObject({ format: 1, game: 'card-row', games: { length: 4 } });
  expect(Object.keys(result.standings[0]).join()).toBe(
    'name,rank,points,wins,draws,losses,forfeits',
  );
  expect(Object.keys(result.games[0]).join()).toBe('players,winner,forfeit,save');
  expect(stderr).toMatch(/^4 games to play: about \d+ s\.\n$/);
  const replayed = await nsi('replay - --json', { input: JSON.stringify(result.games[0].save) });
  expect(JSON.parse(replayed.stdout).outcome).not.toBeNull();
});

test("takes a teacher's game and a bot's file, and replaces no page but its own", async () => {
  enterScratchFolder();
  const args = [
    'tournament',
    `${GAMES}/obstruction.js`,
    '--bots',
    `${GAMES}/centre.js`,
    '--bots',
    'easy',
    '--out',
    'out',
  ];
  expect((await nsi(args)).stdout).toMatch(/Rank +Bot +Points[^]* centre /);
  expect(readFileSync('out/index.html', 'utf8')).toContain('Tournament: Obstruction');
  expect((await nsi(args)).status).toBe(0);
  expect(readdirSync('out')).toEqual(['index.html']);
  writeFileSync('out/index.html', 'marks');
  expect(await nsi(args)).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining('--force'),
  });
  expect((await nsi([...args, '--force'])).status).toBe(0);
});

test('--starter writes the file to hand out, and spares one that exists', async () => {
  enterScratchFolder();
  await nsi('tournament connect4 --starter');
  expect(readFileSync('robot.py', 'utf8')).toContain('def choisir_colonne(grille, joueur):');
  expect((await nsi('tournament card-row --starter')).status).toBe(2);
  await nsi('tournament --starter card-row --out sujet');
  expect(readFileSync('sujet/robot.py', 'utf8')).toContain('def choix_ordinateur(rangee):');
  expect((await nsi('tournament mastermind --starter -')).stdout).toContain(
    'def jouer(vue, coups):',
  );
});

test.each([
  ['tournament connect4', /at least two bots/],
  ['tournament tetris --bots random,random', /two players/],
  ['tournament connect4 absent.zip', /absent\.zip/],
  ['tournament connect4 --bots random,best', /Unknown bot/],
  ['tournament connect4 --bots random,easy --games 0', /--games/],
  ['tournament connect4 --starter travaux.zip', /takes no copies/],
  ['run connect4 --bots absent.py', /absent\.py/],
])('refuses %s', async (line, message) => {
  expect(await nsi(line)).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(message),
  });
});
