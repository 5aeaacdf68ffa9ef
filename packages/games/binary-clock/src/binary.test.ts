import { expect, test } from 'vitest';
import { toBcd, toBinary } from '.';

test('converts', () => {
  expect([toBcd(12), toBcd(0), toBcd(905)]).toEqual(['0001 0010', '0000', '1001 0000 0101']);
  expect([toBinary(9), toBinary(0), toBinary(2, 4)]).toEqual(['1001', '0', '0010']);
  expect(toBinary(2 ** 53 - 1)).toBe('1'.repeat(53));
});

test.each([[-1], [2.5], ['3'], [16, 4], [0, 0], [1, 1e9]])(
  'refuses toBinary(%j, %j)',
  (...given) => {
    expect(() => toBinary(...given)).toThrow(expect.objectContaining({ code: 'bad-number' }));
  },
);
