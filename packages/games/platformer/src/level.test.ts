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
  ['..P\n###', 'Level: no hero; mark one with @.'],
  ['@..\n###', 'Level: no princess; mark one with P.'],
  ['', 'no hero'],
  ['@.P\n.@.\n###', 'line 2, column 2: there is already a hero (@)'],
  ['\n@xP\n###', 'line 2, column 2: expected #, H, @, P, R, a dot or a space, got "x"'],
  ['@\tP\n###', 'got U+0009'],
  ['..\n@.P\n###', 'line 1, column 3: expected 3 characters, as on the other lines, got 2'],
  ['...\n@.P.\n###', 'line 2, column 4: expected 3 characters'],
  [`@P\n${'#'.repeat(41)}`, 'line 2, column 41: the map is larger than the stage'],
  [`@P${'\n#'.repeat(18)}`, 'line 19, column 1: the map is larger than the stage'],
  ['P.\n##\n@H\n##', 'line 2, column 2: a ladder stops under this #'],
  ['.'.repeat(10_001), 'up to 10,000 characters'],
  [null, 'got null'],
])('refuses a bad map (%#)', (text, message) => {
  expect(() => parseLevel(text)).toThrow(message);
});

test('a game names its level at fault before it starts', () => {
  const fault = { code: 'bad-level', details: { level: 1, line: 1, column: 3 } };
  const start = () => init({ levels: [LEVELS[0], '@P!'] });
  expect(start).toThrow(expect.objectContaining(fault));
  expect(start).toThrow('Level 2, line 1, column 3');
});
