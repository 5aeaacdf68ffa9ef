import { refusal } from '@nsi/build/refusal';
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
  [text.slice(0, -5), {}],
  ['', {}],
  ['[]', { received: '[]' }],
  [null, { received: 'null' }],
  [{ ...save, format: 2 }, { received: '2' }],
  [{ ...save, game: 'nim' }, { received: '"nim"' }],
  [{ ...save, options: [] }, { received: '[]' }],
  [{ ...save, options: { seed: 1, target: 0 } }, { cause: 'bad-options' }],
  [{ ...save, actions: 'one' }, { received: '"one"' }],
  [{ ...save, actions: new Array(2_000_001) }, { expected: expect.stringContaining('2000000') }],
])('refuses bad save %#', (source, details) => {
  expect(() => replay(dice, source)).toThrow(refusal('bad-save', details));
});

test('names the action at fault', () => {
  const bad = { format: 1, game: 'nim', options: { sticks: 2 }, actions: [2, 1] };
  const details = { index: 1, cause: 'game-over' };
  expect(() => replay(nim, bad)).toThrow(expect.objectContaining({ code: 'bad-save', details }));
});
