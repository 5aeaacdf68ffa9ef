import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { runInNewContext } from 'node:vm';
import { beforeEach, expect, test } from 'vitest';
import { enterScratchFolder, nsi } from '../../fixtures/nsi.js';
import { gameScript } from '../games/game-script';

const COCHON = fileURLToPath(new URL('../../../base/core/fixtures/cochon.ts', import.meta.url));
const SAVE = { format: 1, game: 'connect4', options: {}, actions: [3, 3] };

function attributesIn(file) {
  const [tag] = /<nsi-game [^>]*>/.exec(readFileSync(file, 'utf8'));
  return Object.fromEntries([...tag.matchAll(/(\w+)='([^']*)'/g)].map(([, ...pair]) => pair));
}

beforeEach(() => void enterScratchFolder());

test('writes the flags as attributes', async () => {
  await nsi('embed connect4 --out jeu.html --set rows=5 --bots hard --seed 42');
  expect(attributesIn('jeu.html')).toMatchObject({
    game: 'connect4',
    options: '{"rows":5}',
    seed: '42',
    player1: 'human',
    player2: 'hard',
  });
});

test('leaves the seed to each visit, unless it is given', async () => {
  await nsi('embed maze');
  expect(attributesIn('maze.html')).toEqual({ game: 'maze', keys: 'page' });
});

test('holds a save, to replay', async () => {
  writeFileSync('a.json', JSON.stringify(SAVE));
  await nsi('embed connect4 --load a.json --replay');
  expect(attributesIn('connect4.html')).toMatchObject({ save: JSON.stringify(SAVE), replay: '' });
});

test("holds a teacher's file, with what it imports", async () => {
  expect(await nsi(['embed', COCHON, '--out', 'a.html'])).toMatchObject({ status: 0 });
  expect(readFileSync('a.html').length).toBeLessThan(400_000);
  const game = runInNewContext(`${await gameScript(COCHON)};nsiGame`, { TextEncoder });
  expect(game.legalActions(game.init({ seed: 1 }))).not.toHaveLength(0);
});

test.each([
  ['chess', 'maze'],
  ['connect4 --set rows=many', 'rows'],
  ['connect4 --bots ./robot.py', 'hard'],
  ['connect4 --replay', '--load'],
  ['maze --bots hard', '--bots'],
  ['./disk.js', 'node:fs'],
])('refuses %s, and writes nothing', async (line, cause) => {
  writeFileSync('disk.js', `import 'node:fs'; export * from ${JSON.stringify(COCHON)};`);
  const { status, stderr } = await nsi(`embed ${line} --out a.html`);
  expect(status).not.toBe(0);
  expect(stderr).toContain(cause);
  expect(existsSync('a.html')).toBe(false);
});
