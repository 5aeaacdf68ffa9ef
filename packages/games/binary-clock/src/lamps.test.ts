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
  [() => parseTime('24:00:00'), 'Hours: expected an integer from 0 to 23, got 24.'],
  [() => parseTime('noon'), 'a time such as'],
  [() => lamps({ hours: 1, minutes: 60 }), 'Minutes'],
  [() => lamps({ hours: 1, minutes: 0, second: 5 }), '{ hours, minutes, seconds }'],
  [() => readLamps(lit('0010 0100 0000 0000')), 'got 24'],
  [() => readLamps(lit('0000 1010 0000 0000')), 'Column 2'],
  [() => readLamps(lit('0000 0000 0000')), '4 or 6 columns'],
])('refuses bad input (%#)', (call, cause) => {
  expect(call).toThrow(cause);
});
