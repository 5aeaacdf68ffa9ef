import { expect, test } from 'vitest';
import { picture, toSvg } from './picture';

const time = { hours: 13, minutes: 37, seconds: 58 };

test('its label reads the lamps', () => {
  expect(picture(time).label).toBe('0001 0011 0011 0111 0101 1000');
});

test('an exercise does not hold its answer', () => {
  expect(toSvg({ ...time, mode: 'binary' })).toContain('>37<');
  expect(toSvg({ ...time, mode: 'binary', digits: false })).not.toContain('>37<');
});
