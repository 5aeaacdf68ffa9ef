import { writeFileSync } from 'node:fs';
import { PassThrough } from 'node:stream';
import { Match } from '@nsi/core';
import { expect, test, vi } from 'vitest';
import { enterScratchFolder, nsi } from '../../fixtures/nsi';
import { Terminal } from '../terminal';
import { loadGame } from './index';

test('two quick taps are two turns, and a key that repeats is one', async () => {
  const stdin = Object.assign(new PassThrough(), { isTTY: true, setRawMode: vi.fn() });
  const stdout = Object.assign(new PassThrough(), { isTTY: true }).resume();
  const game = await loadGame('snake');
  const match = new Match(game.engine, { seed: 1 });
  stdin.write('\x1b[A\x1b[A\x1b[D');
  await game.playLive(match, new Terminal({ stdin, stdout, stderr: stdout, env: {} }, 'en'));
  expect(match.actions).toEqual([['up'], ['left'], [], [], []]);
});

test('q is a letter in Pendu, and :q quits', async () => {
  const { stdout } = await nsi('play pendu --set word=coq', { input: 'q\n:q\n\n' });
  expect(stdout).toContain('_ _ Q');
  expect(stdout).not.toContain('Invalid');
});

test('Life steps through an RLE file', async () => {
  enterScratchFolder();
  writeFileSync('blinker.rle', 'x = 3, y = 1\n3o!');
  const { stdout } = await nsi('play life --load blinker.rle', { input: '\n\n' });
  expect(stdout).toMatch(/\.###\.[^]*\.#\.[^]*\.###\./);
});
