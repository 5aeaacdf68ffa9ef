import { zip } from '@nsi/build/copies';
import { refusal } from '@nsi/build/refusal';
import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { parseClassList, readClassList } from '.';

const namesIn = (text, encoding = 'utf8') =>
  parseClassList(iconv.encode(text, encoding)).map(({ name }) => name);
const NAMES = ['MARTIN Léa', 'LE GALL Jean-Noël', 'N’DIAYE Zoé'];
const rows = (line) =>
  [
    ['MARTIN', 'Léa'],
    ['LE GALL', 'Jean-Noël'],
    ['N’DIAYE', 'Zoé'],
  ]
    .map(line)
    .join('\r\n');

test.each([
  ['Pronote', `Élève;Né(e) le;Sexe;Classe\r\n${rows(([a, b]) => `${a} ${b};01/02/2009;F;1G3`)}`],
  ['Pronote, with both', `Élèves;Prénom\n${rows(([a, b]) => `${a} ${b};${b}`)}`],
  [
    'Moodle',
    `Prénom,"Nom de famille","Adresse de courriel"\n${rows(([a, b]) => `${b},"${a}",x@example.org`)}`,
  ],
  ['Moodle in English', `First name\tLast name\n${rows(([a, b]) => `${b}\t${a}`)}`],
  ['a name in two columns', `Name,Surname\n${rows(([a, b]) => `${a},${b}`)}`],
  [
    'a title and a mean',
    `Élèves;;\nLe 3 mars, 1re NSI;;\n;;\nN°;NOM;PRENOM\n${rows(([a, b], n) => `${n};${a};${b}`)}\n;;\n;Moyenne;`,
  ],
  ['Excel’s hint', `sep=|\nNom|Prénom\n${rows(([a, b]) => `${a} | ${b}`)}`],
  ['one heading', `Nom Prénom\n${rows(([a, b]) => `${a}, ${b}`)}\n3 élèves`],
  ['no heading', rows(([a, b], n) => `${n};${a};${b};Première`)],
  ['bare names', rows(([a, b]) => `${a}\u00A0${b}`)],
  ['bare names under a title', `Liste de la classe\n${rows(([a, b]) => `${a} ${b}`)}\n`],
])('reads %s', (_, text) => {
  for (const encoding of ['utf8', 'utf16', 'cp1252'])
    expect(namesIn(text, encoding)).toEqual(NAMES);
});

test('reads groups, numbered names and surnames that look like sums', () => {
  expect(parseClassList(Buffer.from('Nom;Prénom;Binôme\nMEAN;Sophea;1\nTOTAL;Tom;'))).toEqual([
    { name: 'MEAN Sophea', group: '1' },
    { name: 'TOTAL Tom' },
  ]);
  expect(namesIn('Élève 2\nÉlève 3')).toEqual(['Élève 2', 'Élève 3']);
  expect(namesIn('Nom;Prénom\nÉlève;A\nNom;Prénom\nÉlève;B')).toEqual(['Élève A', 'Élève B']);
  expect(namesIn('copie-1\ncopie-2\n')).toEqual(['copie-1', 'copie-2']);
});

test.each([
  ['', 'no name'],
  ['Nom;Prénom\n', 'no name'],
  ['12;3\n4;5', 'no name'],
  ['PK\x03\x04xl/workbook.xml', 'Save as'],
  [`Nom\n${'Léa\n'.repeat(2001)}`, 'over 2000 pupils'],
  ['x'.repeat(5_000_001), 'over 5 MB'],
])('refusal %# names its cause', (text, cause) => expect(() => namesIn(text)).toThrow(cause));

test.each([
  ['a remark that is not in brackets', 'ROUX Zoé\nPETIT Tom\nDURAND Éric arrivé le 12/11', 3],
  ['an unknown title', 'Spécialité informatique\nROUX Zoé\nPETIT Tom', 1],
  ['a subheading', 'Nom;Prénom\nROUX;Zoé\nAbsents;\nPETIT;Tom', 3],
  ['a name in the wrong column', 'Élève;Classe\nROUX Zoé;1A\n;PETIT Tom', 3],
  ['a quote left open', 'Nom;Prénom\n"ROUX;Zoé\nPETIT;Tom', 2],
  ['first names under an unknown heading', 'Nom;Vorname\nROUX;Zoé\nPETIT;Tom', 1],
  ['headings that were sorted with the pupils', 'ADAM;Léa\nNom;Prénom\nPETIT;Tom', 1],
  ['the teacher’s name', 'Mme Durand\n\nROUX Zoé\nPETIT Tom', 1],
  ['two columns of pupils', 'MARTIN Léa\tPETIT Tom\nROUX Jean\tLEROY Anne\nZED Zoé\t', 1],
  ['two columns, first names first', 'Léa Martin;Tom Petit\nJean Roux;Anne Leroy', 1],
  ['two lists side by side', 'Nom;Prénom;;Nom;Prénom\nMARTIN;Léa;;PETIT;Tom', 1],
  ['two lists with no headings', 'MARTIN;Léa;PETIT;Tom\nROUX;Jean;LEROY;Anne', 1],
  ['a class on one line', 'MARTIN Léa, PETIT Tom, ROUX Jean', 1],
  ['two pupils on a line', 'ROUX Zoé\nMARTIN Léa, PETIT Tom\nZED Ana', 2],
  ['a letter of the alphabet', 'PETIT Tom\nR\nROUX Zoé', 2],
  ['a footer', 'ROUX Zoé\nPETIT Tom\nMis à jour en mars', 3],
  ['garbled accents', 'PETIT Tom\n\nROUX ZoŽ', 3],
])('refuses %s, with its line', (_, text, line) => {
  expect(() => namesIn(text)).toThrow(refusal('bad-roster', { line }));
});

test('a pupil may be named like a heading, a title or a sum', () => {
  expect(namesIn('CLASSE Marie\nLIST Anna\nMARTIN, Léa\nTOTAL Tom\nPAGE Léo')).toHaveLength(5);
  expect(namesIn('Léa\nMax\nTom')).toHaveLength(3);
  expect(namesIn('ROUX Zoé;Féminin\nPAGE Léo;Masculin')).toEqual(['ROUX Zoé', 'PAGE Léo']);
  expect(namesIn('ROUX;Zoé\nNAME;Anna\nPETIT;Tom')).toEqual(['ROUX Zoé', 'NAME Anna', 'PETIT Tom']);
});

test.each([
  zip({ 'a.py': '' }),
  zip({ 'xl/workbook.xml': new Uint8Array(31e6) }),
  Buffer.from('PK\x03\x04'),
  Buffer.from('{"kind":"other"}'),
])('refuses a file that is no workbook and no book: %#', async (bytes) => {
  await expect(readClassList(bytes)).rejects.toThrow(refusal('bad-roster'));
});
