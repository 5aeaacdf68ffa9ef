import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Match, run } from '@nsi/core';
import { describe, expect, test } from 'vitest';
import { download, expectText, GAMES, inspect, press, upload, visit } from './browser';

const PACKAGES = join(import.meta.dirname, '../../../packages');
const NSI = join(PACKAGES, 'cli/bin/nsi.js');
const cards = (length) => Array.from({ length }, () => ({ rank: 'Q', suit: 'clubs' }));

/** Options that no menu offers. */
const UNUSUAL = {
  bataille: [{ piles: { 1: cards(260), 2: cards(259) }, faceDown: 3 }, { piles: { 1: [], 2: [] } }],
  'card-row': [{ row: cards(1) }, { seed: -7, count: 52, deck: 52, first: 2 }],
  connect4: [
    { rows: 20, columns: 20, connect: 9 },
    { board: [[0, 1, 0]], connect: 2 },
  ],
  mastermind: [
    { pegs: 3, colours: 64, tries: 100, rounds: 1000 },
    { pegs: 12, colours: 2 },
  ],
  platformer: [{ lives: 999, restTicks: 0 }],
  pong: [{ seed: '42', width: 2000, height: 40_000, points: 1000 }],
  tetris: [{ queue: 'TIO' }, { seed: 'Zoé', rules: 'guideline', level: 20 }],
};

function endInNode(engine, save) {
  const match = Match.load(engine, save);
  return { view: match.view(), outcome: match.outcome };
}

describe.each(GAMES)('%s', (game) => {
  const folder = join(PACKAGES, 'games', game, 'fixtures');
  // Between two people, so that no bot plays on.
  const seats = ['card-row', 'connect4', 'mastermind'].includes(game)
    ? 'player1=human&player2=human'
    : '';

  test('golden and unusual saves end as in Node, and `nsi replay` opens a download', async () => {
    const engine = await import(`@nsi/${game}`);
    const page = await visit(`${game}/?${seats}`);
    const files = readdirSync(folder).filter((file) => file.endsWith('.save.json'));
    expect(files).not.toEqual([]);
    let save;
    for (const file of files) {
      save = readFileSync(join(folder, file), 'utf8');
      await upload(page, save);
      await expect.poll(() => inspect(page)).toEqual(endInNode(engine, save));
      const recorded = readFileSync(join(folder, file.replace('.save.', '.end.')), 'utf8');
      expect(await inspect(page)).toMatchObject(JSON.parse(recorded));
    }
    const printed = execFileSync(process.execPath, [NSI, 'replay', await download(page), '--json']);
    expect(JSON.parse(String(printed)).state).toEqual(Match.load(engine, save).state);

    for (const options of UNUSUAL[game]) {
      const unusual = JSON.stringify(run(engine, options, { maxSteps: 20 }).save);
      await upload(page, unusual);
      await expect.poll(() => inspect(page)).toEqual(endInNode(engine, unusual));
      expect(await page.getByRole('alert').count()).toBe(0);
    }
  });
});

const saveOf = (game, actions) => JSON.stringify({ format: 1, game, options: {}, actions });

test('a wrong file is explained as text, and the game in progress stays', async () => {
  const page = await visit('connect4/?player2=human');
  await press(page, '4', '3');
  const before = await inspect(page);
  for (const [content, message] of [
    ['', 'Unreadable save'],
    [saveOf('pong', []), 'expected a game of connect4, got "pong"'],
    [Buffer.from([0x89, 0x50, 0x4e, 0x47, 0]), 'Unreadable save'],
    [saveOf('connect4', [3, 9]), 'Invalid save at move 2'],
    [saveOf('<b>x</b>', []), 'got "<b>x</b>"'],
  ]) {
    await upload(page, content);
    await expectText(page, message, 'alert');
    expect(await inspect(page)).toEqual(before);
  }
});

test('a save that PowerShell wrote in UTF-16 loads', async () => {
  const page = await visit('connect4/?player2=human');
  await upload(
    page,
    Buffer.from(`\ufeff${saveOf('connect4', [0, 1, 0, 1, 0, 1, 0])}\r\n`, 'utf16le'),
  );
  await expectText(page, 'Red wins!');
});
