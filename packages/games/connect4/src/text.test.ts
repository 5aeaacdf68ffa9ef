import { expect, test } from 'vitest';
import { fromMoves, narrate, parseAction, step } from './index';

test('people number the columns from 1', () => {
  const { events } = step(fromMoves('717171'), parseAction(' 7 '));
  expect(events.map((event) => narrate(event))).toEqual([
    'Rouge joue en colonne 7.',
    'Rouge gagne !',
  ]);
  expect(narrate(events[0], 'en')).toBe('Red plays column 7.');
});

test.each(['', '0', '1.5', '0x3', 'trois'])('refuses the entry %j', (text) => {
  expect(() => parseAction(text)).toThrow(expect.objectContaining({ code: 'bad-action' }));
});
