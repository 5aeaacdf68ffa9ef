import { refusal } from '@nsi/build/refusal';
import { expect, test } from 'vitest';
import { lamps, parseTime, readLamps } from '.';

const lit = (text) => text.split(' ').map((bits) => Array.from(bits, (bit) => bit === '1'));

test('has a column a digit, or a column a number', () => {
  expect(lamps(parseTime('13:37:42'))).toEqual(lit('0001 0011 0011 0111 0100 0010'));
  expect(lamps(parseTime('9h05'))).toEqual(lit('0000 1001 0000 0101'));
  expect(lamps(parseTime('13:37'), { mode: 'binary' })).toEqual(lit('001101 100101'));
  expect(readLamps(lit('0000 1001 0000 0101'))).toStrictEqual({ hours: 9, minutes: 5 });
});

test.each(['bcd', 'binary'])(
  'all 86,400 times make the round trip in %s',
  (mode) => {
    let same = 0;
    for (let n = 0; n < 86_400; n++) {
      const time = {
        hours: Math.floor(n / 3600),
        minutes: Math.floor(n / 60) % 60,
        seconds: n % 60,
      };
      const { hours, minutes, seconds } = readLamps(lamps(time, { mode }));
      if (hours === time.hours && minutes === time.minutes && seconds === time.seconds) same++;
    }
    expect(same).toBe(86_400);
  },
  60_000,
);

test.each([
  [() => parseTime('24:00:00'), refusal('bad-time', { received: '24' })],
  [() => parseTime('noon'), refusal('bad-time')],
  [() => lamps({ hours: 1, minutes: 60 }), refusal('bad-time', { received: '60' })],
  [() => lamps({ hours: 1, minutes: 0, second: 5 }), refusal('bad-time')],
  [() => readLamps(lit('0010 0100 0000 0000')), refusal('bad-time', { received: '24' })],
  [() => readLamps(lit('0000 1010 0000 0000')), refusal('bad-time', { received: '10' })],
  [() => readLamps(lit('0000 0000 0000')), refusal('bad-lamps')],
])('refuses bad input (%#)', (call, error) => {
  expect(call).toThrow(error);
});
