import { refusal } from '@nsi/build/refusal';
import { expect, test } from 'vitest';
import { dice } from '../fixtures/tiny-games';
import { parseOptions, readOptions } from './option-table';

test('fills in the defaults', () => {
  expect(readOptions(dice.options, { target: 5, mood: undefined })).toEqual({
    target: 5,
    mood: 'calm',
  });
});

test.each([
  [{ taget: 5 }, 'Unknown option: expected one of seed, target, mood, got "taget".'],
  [{ constructor: 5 }, 'Unknown option'],
  [{ target: '5' }, 'Option target: expected an integer from 1 to 99, got "5".'],
  [{ target: NaN }, 'got NaN'],
  [{ mood: 'sad' }, 'expected "calm" or "bold", got "sad"'],
  [{ seed: 1.5 }, 'Option seed'],
  [null, 'expected an object, got null'],
])('refuses %j', (given, message) => {
  const refusal = { code: 'bad-options', message: expect.stringContaining(message) };
  expect(() => readOptions(dice.options, given)).toThrow(expect.objectContaining(refusal));
});

test('reads typed options in any letter case', () => {
  const typed = { seed: '42', Target: '7', mood: 'BOLD' };
  expect(parseOptions(dice.options, typed)).toEqual({ seed: 42, target: 7, mood: 'bold' });
});

test('a typed seed that is too long is refused, not rounded', () => {
  expect(() => dice.init(parseOptions(dice.options, { seed: '9'.repeat(20) }))).toThrow(
    refusal('bad-options', { option: 'seed' }),
  );
});
