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
  'x = "l’autre"',
  '# …',
  'x = "À"',
  '"Cœur"',
  'a = 1\u00A0+ 2',
  `${'x = 1\n'.repeat(3e4)}é\n`,
])('a single letter of Windows-1252 is enough (%#)', (text) =>
  expect(decodeText(iconv.encode(text, 'windows-1252'))).toBe(text),
);

test.each(['', '\uFEFF'])('a file that mixes two encodings keeps its code (%#)', (mark) => {
  const bytes = Buffer.concat([
    Buffer.from(`${mark}# é Á\nx = 1\n`),
    Buffer.from('# è\ny = 2\n', 'latin1'),
  ]);
  expect(decodeText(bytes).replace(/#.*\n/g, '')).toBe('x = 1\ny = 2\n');
});

test.each(['cp850', 'utf-8'])('a lone name in %s', (encoding) => {
  for (const name of [
    'Zoé',
    'François',
    'Anaïs',
    'Gaëtan',
    'Benoît',
    'Théo.py',
    'Aïcha',
    'Élodie',
    'Müller',
    'é',
    'Noëlle Lefèvre-Çelik_12_assignsubmission_file_/réponse à l élève.py',
  ]) {
    expect(decodeName(iconv.encode(name, encoding))).toBe(name);
  }
});
