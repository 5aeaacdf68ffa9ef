import { expect, test } from 'vitest';
import { HeldKeys } from './held-keys';

const ticks = (keys, length) => Array.from({ length }, () => keys.nextTick());

test('a key is held until it is let go', () => {
  const keys = new HeldKeys();
  const release = keys.press('left');
  expect(ticks(keys, 2)).toEqual([['left'], ['left']]);
  release();
  expect(keys.nextTick()).toEqual([]);
});

test('taps between two ticks are all seen, apart and in order', () => {
  const keys = new HeldKeys();
  for (const key of ['left', 'left', 'drop']) keys.press(key)();
  expect(ticks(keys, 5)).toEqual([['left'], [], ['left'], ['drop'], []]);
});

test('a key held by two fingers stays down until both are up', () => {
  const keys = new HeldKeys();
  keys.press('up');
  keys.press('up')();
  expect(ticks(keys, 4).at(-1)).toEqual(['up']);
});

test('settling forgets taps and keeps what is still down', () => {
  const keys = new HeldKeys();
  keys.press('jump')();
  keys.press('left');
  keys.settle();
  expect(keys.nextTick()).toEqual(['left']);
});
