import { readFileSync } from 'node:fs';
import { PassThrough } from 'node:stream';
import { Match } from '@nsi/core';
import * as tetris from '@nsi/tetris';
import { expect, test, vi } from 'vitest';
import { enterScratchFolder, nsi } from '../../fixtures/nsi';
import { main } from '../main';
import { Terminal } from '../terminal';
import { playLive } from './tetris-live';
import { Taps } from './tetris-taps';

const RESTORED = '\x1b[?25h\x1b[?1049l';

function fakeTerminal({ env = {}, ...size } = {}) {
  const stdin = Object.assign(new PassThrough(), { isTTY: true, setRawMode: vi.fn() });
  const stdout = Object.assign(new PassThrough(), { isTTY: true, ...size });
  let output = '';
  stdout.on('data', (chunk) => (output += chunk));
  return {
    streams: { stdin, stdout, stderr: stdout, env: { LANG: 'en', ...env } },
    type: (keys) => stdin.write(keys),
    shows: (text) => vi.waitFor(() => expect(output).toContain(text), { timeout: 4000 }),
    output: () => output,
  };
}

test('a bot plays until it is cut off, and its save replays', async () => {
  const { stdout } = await nsi('run tetris --seed 1 --set rules=guideline --max-steps 300 --json');
  expect(Match.load(tetris, stdout).state.lines).toBeGreaterThan(10);
});

test('options can be typed', async () => {
  const { stdout } = await nsi('run tetris --seed 1 --set queue=i --set board=jjj....jjj');
  expect(stdout).toMatch(/Lines {2}1[^]*Game won/);
});

test('play needs a terminal', async () => {
  const { status, stderr } = await nsi('play tetris --seed 1', { isTTY: true });
  expect([status, stderr]).toEqual([2, expect.stringContaining('played in a terminal')]);
});

test('a person plays, pauses, leaves and saves', async () => {
  enterScratchFolder();
  const { streams, type, shows } = fakeTerminal();
  const status = main('play tetris --set queue=OTI --set rules=guideline'.split(' '), streams);
  await shows('hard drop');
  await shows('\x1b[45m');
  type('\x1b[D\x1b[D ');
  await shows('Score  40');
  type('p');
  await shows('Paused');
  type('q');
  await shows('Name for the save');
  type('game\r');
  expect(await status).toBe(0);
  const { board } = Match.load(tetris, readFileSync('game.json', 'utf8')).view();
  expect(board).toEqual(tetris.parseBoard('..OO......\n..OO......'));
}, 30_000);

test('without colours blocks keep their letters, and the end restores the terminal', async () => {
  const { streams, type, shows, output } = fakeTerminal({ env: { NO_COLOR: '1' } });
  const status = main('play tetris --set queue=I --set rules=guideline'.split(' '), streams);
  await shows('IIIIIIII');
  type(' ');
  expect(await status).toBe(0);
  expect(output().split(RESTORED)[1]).toContain('You win');
}, 30_000);

test('an error restores the terminal and removes the signal handlers', async () => {
  const { streams, shows } = fakeTerminal();
  const handlers = process.listenerCount('SIGTERM');
  const match = new Match(tetris, { seed: 1 });
  vi.spyOn(match, 'play').mockImplementation(() => {
    throw new Error('planted');
  });
  await expect(playLive(match, new Terminal(streams, 'en'))).rejects.toThrow('planted');
  await shows(RESTORED);
  expect(streams.stdin.setRawMode.mock.calls).toEqual([[true], [false]]);
  expect(process.listenerCount('SIGTERM')).toBe(handlers);
});

test('the game waits while the terminal is too small, and Ctrl-C leaves', async () => {
  const { streams, type, shows } = fakeTerminal({ columns: 80, rows: 10 });
  const match = new Match(tetris, { seed: 1 });
  const playing = playLive(match, new Terminal(streams, 'en'));
  await shows('Enlarge the terminal');
  type('\x03');
  await playing;
  expect(match.actions).toEqual([]);
});

test('a key typed twice is released in between, and soft drops do not pile up', () => {
  const taps = new Taps();
  for (const key of ['left', 'left', 'softDrop', 'softDrop', 'rotate']) taps.add(key);
  let held = [];
  const ticks = Array.from({ length: 8 }, () => (held = taps.next(held)).join());
  expect(ticks.join(' ')).toBe('left  left softDrop softDrop softDrop rotate ');
});
