import { all, zip } from '@nsi/build/copies';
import { expect, test } from 'vitest';
import { bookOf } from '../../fixtures/books';
import { bookReport, readFiles, setClassList, signed, unsigned } from '..';

const CODE = 'def f():\n    return 1\n';
const LEA = signed(CODE, 'Léa Martin', 'fr');
const read = (path, files) => all(readFiles([{ path, bytes: zip(files) }]));
const named = (copies) => copies.map(({ name, review = false }) => [name, review]);

test.each(['', 'x = 1', CODE])('signing %j twice, then unsigning it, changes nothing', (source) => {
  expect(unsigned(signed(signed(source, 'Tom', 'en'), 'Léa', 'fr'))).toBe(source);
});

test.each([
  ['Léa Martin - jeu (1).py', 'graded', 'absent'],
  ['lea.py', 'graded', 'absent'],
  ['MARTIN Lea/jeu.py', 'graded', 'absent'],
  ['devoir.py', 'unsure', 'absent'],
  ['tom_petit.py', 'unsure', 'unsure'],
  ['Tom Petit_7_assignsubmission_file/Léa Martin - jeu.py', 'absent', 'graded'],
])('her file as %s leaves her %s, and Tom %s', async (path, ...states) => {
  const copies = await read('c.zip', { [path]: LEA, 'zoe.py': CODE });
  const book = setClassList(bookOf(...copies), [{ name: 'MARTIN Léa' }, { name: 'PETIT Tom' }]);
  expect(bookReport(book).copies.slice(0, 2)).toMatchObject(states.map((state) => ({ state })));
});

test('the zip that she saved is one copy, and a zip of saved files is a class', async () => {
  const hers = { 'a.py': LEA, 'b.py': LEA, 'mots.txt': 'un' };
  expect(named(await read('Léa Martin - jeu.zip', hers))).toEqual([['Léa Martin', false]]);
  expect(named(await read('tp.zip', hers))).toEqual([['tp (Léa Martin)', true]]);
  expect(named(await read('tp.zip', { 'a.py': LEA }))).toEqual([['tp (Léa Martin)', false]]);
  const twice = { 'Léa Martin - jeu.py': LEA, 'Léa Martin - jeu (1).py': LEA };
  expect(named(await read('c.zip', { ...twice, 'z.py': signed(CODE, 'Zoé', 'en') }))).toEqual([
    ['Léa Martin', true],
    ['Léa Martin', true],
    ['z (Zoé)', false],
  ]);
});
