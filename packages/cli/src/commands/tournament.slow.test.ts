import { execFile } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { enterScratchFolder, nsi } from '../../fixtures/nsi';

const ROBOTS = resolve('examples/classroom/robots');
const NSI = resolve('packages/cli/bin/nsi.js');

test('ranks copies, explains a forfeit and lists the copy with no bot', async () => {
  const copies = ['robot-2.py', 'robot-4.py', 'robot-6.py'].map((name) => `${ROBOTS}/${name}`);
  const args = ['tournament', 'connect4', ...copies, '--bots', `${ROBOTS}/robot-5/main.py`];
  const { stdout } = await nsi(args);
  expect(stdout).toMatch(
    /1 {2}robot-2 [^]*robot-4 forfeits against[^]*robot-4\.py, line \d: return \d/,
  );
  expect(stdout).toMatch(/Not ranked:\n {2}robot-6 — The function choisir_colonne/);

  const json = await nsi([...args, '--format', 'json']);
  const forfeits = JSON.parse(json.stdout).games.flatMap(({ forfeit }) => forfeit ?? []);
  expect(forfeits[0]).toEqual({ name: 'robot-4', reason: 'illegal' });
  expect(json.stderr).toContain('robot-6');
});

test('a pupil plays her own bot, which may import an older one', async () => {
  enterScratchFolder();
  writeFileSync('ancien.py', 'def choisir_colonne(grille, joueur):\n    return 5');
  writeFileSync(
    'robot.py',
    'import ancien\ndef choisir_colonne(g, j):\n    return ancien.choisir_colonne(g, j) + 1',
  );
  const { stdout } = await nsi('play connect4 --bots robot.py', { input: '1\n1\n1\n1\n' });
  expect(stdout).toMatch(/Yellow plays column 7\.[^]*Red wins/);
});

test('nsi run seats Python bots game after game, and then ends', async () => {
  const args = [NSI, 'run', 'connect4', '--bots', `${ROBOTS}/robot-1.py`, '--games', '3', '--json'];
  const { stdout } = await promisify(execFile)(process.execPath, args);
  const { results } = JSON.parse(stdout);
  expect(results.player1 + results.player2 + results.draw).toBe(3);
});
