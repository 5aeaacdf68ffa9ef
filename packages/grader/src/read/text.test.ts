import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { decodeText } from './encoding';

const TEXT = 'def cœur():\n    return "Trèfle à 3 €"\n';

describe.each(['\n', '\r\n', '\r', '\r\r\n'])('lines ending in %j', (ending) => {
  test.each([
    ['utf8', false],
    ['utf8', true],
    ['windows-1252', false],
    ['utf-16le', true],
    ['utf-16le', false],
    ['utf-16be', true],
    ['utf-16be', false],
    ['utf-32le', true],
  ])('%s, with a mark: %s', (encoding, addBOM) => {
    expect(decodeText(iconv.encode(TEXT.replaceAll('\n', ending), encoding, { addBOM }))).toBe(
      TEXT,
    );
  });
});

test.each([
  ['macintosh', 'mac-roman'],
  ['iso-8859-15', 'iso-8859-15'],
  ['windows-1252', 'utf-8'],
  ['utf8', 'latin-1'],
])('text in %s that claims to be %s', (encoding, claim) => {
  const text = `# -*- coding: ${claim} -*-\nx = "cœur é"\n`;
  expect(decodeText(iconv.encode(text, encoding))).toBe(text);
});

test('a file that mixes two encodings', () => {
  expect(decodeText(Buffer.concat([Buffer.from('é\n'), Buffer.from('è\n', 'latin1')]))).toBe(
    'é\nè\n',
  );
});
