import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { nsi } from '../fixtures/nsi';
import { GAME_NAMES } from './games';

test.each([
  ['dance', "Unknown command 'dance'"],
  ['run', "Missing required argument 'game'"],
  ['run chess', 'Unknown game: expected one of'],
  ['run connect4 --fast', "Unknown option '--fast'"],
  ['run connect4 --set rows', 'expected name=value'],
  ['run connect4 --set rows=99', 'from 1 to 20, got 99'],
  ['run connect4 --set __proto__=1', 'Unknown option'],
  ['run connect4 --bots easy,genius', 'Unknown bot'],
  ['run connect4 --bots easy,easy,easy', 'expected 2 name(s)'],
  ['run connect4 --games 0', 'from 1 to'],
  ['run connect4 --seed 99999999999999999999', 'Option seed'],
  ['run connect4 --watch --json', 'cannot be used with'],
])('nsi %s exits 2 with one line', async (args, cause) => {
  const { status, stdout, stderr } = await nsi(args);
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr.trimEnd().split('\n')).toEqual([expect.stringContaining(cause)]);
});

test.each([
  ['run chess', {}, 'Jeu inconnu'],
  ['run chess', { LANG: 'C.UTF-8' }, 'Jeu inconnu'],
  ['run chess', { LANG: 'fr_FR', LC_ALL: 'en_GB.UTF-8' }, 'Unknown game'],
  ['--lang en run chess', {}, 'Unknown game'],
  ['run connect4 --lang=fr --vite', { LANG: 'en_US' }, "Option inconnue : '--vite'"],
  ['list --lang de', {}, 'au choix : fr, en'],
])('nsi %s under %j says %s', async (args, env, message) => {
  expect((await nsi(args, { env })).stderr).toContain(message);
});

test('with no argument, tours everything', async () => {
  const { status, stdout } = await nsi('');
  const stops = [
    ...GAME_NAMES.map((name) => `run ${name}`),
    'draw maze',
    'draw street',
    'draw binary-clock',
    'grade connect4',
    'grade maximum.py',
    'tournament',
  ];
  for (const stop of stops) expect(stdout).toContain(`$ nsi ${stop}`);
  expect(stdout).toMatch(
    /assert maximum\(\[-5, -2\]\) == -2[^]*assert maximum\(.*-[^]* 1 {2}medium /,
  );
  expect(status).toBe(0);
});

test('lists what it has, and the options of each', async () => {
  expect((await nsi('list')).stdout).toMatch(
    /connect4 +Connect Four +random, easy.*\bmaze\b.*nsi grade/s,
  );
  expect((await nsi('list bataille')).stdout).toContain('pickUp = "winner-first"');
  expect((await nsi('list maze')).stdout).toContain('algorithm = "backtracker"');
  expect(await nsi('--help')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('replay'),
  });
});

test.skipIf(process.platform === 'win32')('stops quietly when its reader closes the pipe', () => {
  const bin = fileURLToPath(new URL('../bin/nsi.js', import.meta.url));
  const line =
    '{ "$0" "$1" run bataille --seed 3 --set pickUp=table --watch 2>&3 | head -n 1; } 3>&1';
  const output = execFileSync('sh', ['-c', line, process.execPath, bin], {
    encoding: 'utf8',
    env: { PATH: process.env.PATH },
  });
  expect(output).toBe('Tour 1 :\n');
});
