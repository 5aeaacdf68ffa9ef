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
  [{ taget: 5 }, { received: '"taget"' }],
  [{ constructor: 5 }, { received: '"constructor"' }],
  [{ target: '5' }, { option: 'target', received: '"5"' }],
  [{ target: NaN }, { option: 'target', received: 'NaN' }],
  [{ mood: 'sad' }, { option: 'mood' }],
  [{ seed: 1.5 }, { option: 'seed' }],
  [null, { received: 'null' }],
])('refuses %j', (given, details) => {
  expect(() => readOptions(dice.options, given)).toThrow(refusal('bad-options', details));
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
