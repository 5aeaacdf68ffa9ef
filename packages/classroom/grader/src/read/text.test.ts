import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { decodeName, decodeText } from './text';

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
  ['macintosh', 'macintosh'],
  ['iso-8859-15', 'iso-8859-15'],
  ['iso-8859-15', 'latin9'],
  ['windows-1252', 'latin-1'],
  ['windows-1252', 'cp1252'],
  ['windows-1252', 'inconnu'],
  ['utf8', 'cp850'],
  ['windows-1252', 'utf-8'],
  ['utf8', 'latin-1'],
])('text in %s that claims to be %s', (encoding, claim) => {
  const text = `# -*- coding: ${claim} -*-\nx = "cœur é"\n`;
  expect(decodeText(iconv.encode(text, encoding))).toBe(text);
});

test.each([
  ...[437, 850, 852, 855, 857, 860, 861, 862, 863, 864, 865, 866].map((n) => `cp${n}`),
  ...[0, 1, 2, 3, 4, 5, 6, 7, 8].flatMap((n) => [`cp125${n}`, `windows-125${n}`]),
  ...[2, 3, 4, 5, 6, 7, 8, 9, 10, 13, 14, 15, 16].map((n) => `iso-8859-${n}`),
  ...[2, 3, 4, 5, 6, 7, 8, 9].map((n) => `latin${n}`),
  'koi8-r',
  'KOI8_U',
  'iso8859_15',
  'MacRoman',
])('a file that declares %s', (name) => {
  const bytes = Buffer.from(`#!/bin/python\n# coding=${name}\nx = "\xe4\xe9"\n`, 'latin1');
  expect(decodeText(bytes)).toBe(iconv.decode(bytes, name));
});

test.each([
  'x = "l’autre"',
  '# …',
  'x = "À"',
  '"Cœur"',
  'a = 1\u00A0+ 2',
  `${'x = 1\n'.repeat(3e4)}é\n`,
])('a single letter of Windows-1252 is enough (%#)', (text) =>
  expect(decodeText(iconv.encode(text, 'windows-1252'))).toBe(text),
);

test.each([
  ['shift_jis', '日本語の表'],
  ['cp932', '日本語の表'],
  ['euc_jp', '日本語'],
  ['gbk', '中文'],
  ['gb2312', '中文'],
  ['cp936', '中文'],
  ['big5', '中文許'],
  ['euc-kr', '한국어'],
  ['cp949', '한국어'],
  ['cp874', 'ไทย'],
])('a file in %s, which it declares', (name, word) => {
  const text = `# coding: ${name}\nx = "${word}"\n`;
  expect(decodeText(iconv.encode(text, name))).toBe(text);
});

test('a declared code page may use the bytes that Windows-1252 lacks', () => {
  const text = '# coding: cp850\nx = "üìÅÉØ"\n';
  expect(decodeText(iconv.encode(text, 'cp850'))).toBe(text);
});

test.each(['', '\uFEFF'])('a file that mixes two encodings keeps its code (%#)', (mark) => {
  const bytes = Buffer.concat([
    Buffer.from(`${mark}# é Á\nx = 1\n`),
    Buffer.from('# è\ny = 2\n', 'latin1'),
  ]);
  expect(decodeText(bytes).replace(/#.*\n/g, '')).toBe('x = 1\ny = 2\n');
});

test.each(['cp850', 'cp1252', 'utf-8'])('a lone name in %s', (encoding) => {
  for (const name of [
    'Zoé',
    'François',
    'Anaïs',
    'Gaëtan',
    'Benoît',
    'Théo.py',
    'Aïcha',
    'Élodie',
  ]) {
    expect(decodeName(iconv.encode(name, encoding))).toBe(name);
  }
});
