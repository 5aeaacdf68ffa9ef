import { refusal } from '@nsi/build/refusal';
import { expect, test } from 'vitest';
import { init, LEVELS, parseLevel } from './index';

test('a small map sits in the bottom left corner', () => {
  const { map, hero, princess, robot } = parseLevel('@.P\n###');
  expect(map.slice(16)).toEqual(['.'.repeat(40), '###'.padEnd(40, '.')]);
  expect([hero.x, hero.y, princess.x, robot]).toEqual([0, 3200, 240, null]);
});

test.each([
  ['CRLF', (text) => `${text}\n`.replaceAll('\n', '\r\n')],
  ['a BOM', (text) => `\uFEFF${text}`],
  ['blank lines around', (text) => `\n\n${text}\n\n`],
  ['trailing spaces', (text) => text.replaceAll('\n', '  \n')],
  ['spaces for air', (text) => text.replaceAll('.', ' ')],
  ['trimmed spaces', (text) => text.replaceAll('.', ' ').replace(/ +$/gm, '')],
  ['small letters', (text) => text.toLowerCase()],
])('a level with %s reads as the clean one', (_name, change) => {
  for (const text of LEVELS) expect(parseLevel(change(text))).toEqual(parseLevel(text));
});

test('among spaces, an empty line is a row of air', () => {
  expect(parseLevel('P\n\n@\n#')).toEqual(parseLevel('P.\n..\n@.\n#.'));
});

test.each([
  ['..P\n###', {}],
  ['@..\n###', {}],
  ['', {}],
  ['@.P\n.@.\n###', { line: 2, column: 2 }],
  ['\n@xP\n###', { line: 2, column: 2 }],
  ['@\tP\n###', { line: 1, column: 2 }],
  ['..\n@.P\n###', { line: 1, column: 3 }],
  ['...\n@.P.\n###', { line: 2, column: 4 }],
  [`@P\n${'#'.repeat(41)}`, { line: 2, column: 41 }],
  [`@P${'\n#'.repeat(18)}`, { line: 19, column: 1 }],
  ['P.\n##\n@H\n##', { line: 2, column: 2 }],
  ['.'.repeat(10_001), {}],
  [null, { received: 'null' }],
])('refuses a bad map (%#)', (text, details) => {
  expect(() => parseLevel(text)).toThrow(refusal('bad-level', details));
});

test('a game names its level at fault before it starts', () => {
  const fault = { code: 'bad-level', details: { level: 1, line: 1, column: 3 } };
  const start = () => init({ levels: [LEVELS[0], '@P!'] });
  expect(start).toThrow(expect.objectContaining(fault));
});
