import { expect, test } from 'vitest';
import { dice, nim } from '../fixtures/tiny-games';
import { Match } from './match';
import { replay } from './replay';

const save = {
  format: 1,
  game: 'dice',
  options: { seed: 42, mood: 'bold' },
  actions: ['one', 'two'],
};
const text = JSON.stringify(save, null, 2);

test.each([
  ['a BOM', `\uFEFF${text}`],
  ['CRLF and trailing spaces', text.replaceAll('\n', '  \r\n')],
  ['blank lines', `\n\n${text.replaceAll('\n', '\n\n')}\n\n`],
  ['capitals', text.toUpperCase()],
])('a save with %s reads as a clean one', (_variant, source) => {
  expect(replay(dice, source).left).toBe(21 - 6 - 1 - 1);
  expect(Match.load(dice, source).save()).toEqual(save);
});

test.each([
  [text.slice(0, -5), /truncated/],
  ['', /empty/],
  ['[]', /expected an object/],
  [null, /got null/],
  [{ ...save, format: 2 }, /expected format 1, got 2/],
  [{ ...save, game: 'nim' }, /expected a game of dice, got "nim"/],
  [{ ...save, options: [] }, /\(options\)/],
  [{ ...save, options: { seed: 1, target: 0 } }, /Option target/],
  [{ ...save, actions: 'one' }, /\(actions\)/],
  [{ ...save, actions: new Array(2_000_001) }, /at most 2000000/],
])('refuses bad save %#', (source, message) => {
  const refusal = { code: 'bad-save', message: expect.stringMatching(message) };
  expect(() => replay(dice, source)).toThrow(expect.objectContaining(refusal));
});

test('names the action at fault', () => {
  const bad = { format: 1, game: 'nim', options: { sticks: 2 }, actions: [2, 1] };
  const details = { index: 1, cause: 'game-over' };
  expect(() => replay(nim, bad)).toThrow(expect.objectContaining({ code: 'bad-save', details }));
});
