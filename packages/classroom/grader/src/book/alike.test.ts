import { fileURLToPath } from 'node:url';
import { all } from '@nsi/build/copies';
import { expect, test } from 'vitest';
import { EMPTY } from '../../fixtures/books';
import { readCopies } from '..';
import { addCopies, alikeCopies, setClassList } from '.';

const CLASS = await all(
  readCopies(fileURLToPath(new URL('../../../exercises/fixtures/connect4', import.meta.url))),
);
const bookOf = (copies, book = EMPTY) => addCopies(book, copies).book;
const pairsIn = (book) =>
  alikeCopies(book).map(({ sides }) => sides.map(({ label }) => label).sort());

/** With other variables, a comment, and other spacing. */
function disguised({ name, files }, suffix = 'bis') {
  const disguise = (source) => {
    const variables = new Set(source.match(/\b\w+(?= = | in )/g));
    const renamed = source.replace(/\b[a-z_]\w*\b/g, (word) =>
      variables.has(word) && word !== 'not' ? `${word}_2` : word,
    );
    return `# Mon travail\n${renamed.replaceAll('\n', '\n\n').replaceAll(', ', ',')}`;
  };
  const entries = Object.entries(files).map(([path, source]) => [path, disguise(source)]);
  return { name: `${name} ${suffix}`, files: Object.fromEntries(entries) };
}

test('each disguised copy is paired with its original, and no two originals are', () => {
  const pairs = pairsIn(bookOf([...CLASS, ...CLASS.map((copy) => disguised(copy))]));
  expect(pairsIn(bookOf(CLASS))).toEqual([]);
  expect(pairs.sort()).toEqual(CLASS.map(({ name }) => [name, `${name} bis`]));
});

test('the starter, and what most of the class has, pair nobody', () => {
  const twins = [CLASS[0], disguised(CLASS[0])];
  const starter = Object.values(CLASS[0].files)[0];
  const many = ['a', 'b', 'c', 'd', 'e'].map((suffix) => disguised(CLASS[0], suffix));
  expect(pairsIn(bookOf(twins))).toHaveLength(1);
  expect(pairsIn(bookOf(twins, { ...EMPTY, exercise: { ...EMPTY.exercise, starter } }))).toEqual(
    [],
  );
  expect(pairsIn(bookOf([...many, CLASS[1]]))).toEqual([]);
});

test('the members of a group may hand in the same work', () => {
  const twins = [CLASS[0], disguised(CLASS[0])];
  const group = twins.map(({ name }) => ({ name, group: 'A' }));
  expect(pairsIn(setClassList(bookOf(twins), group))).toEqual([]);
});

test('neither the order of the functions nor padding hides a copy', () => {
  const shuffled = ({ name, files }) => {
    const parts = Object.values(files)
      .join('\n')
      .split(/^(?=def )/m)
      .reverse();
    const source = parts.join('\n').replace(/^( +)(?=return |for |if )/gm, '$1pass\n$1');
    return { name: `${name} bis`, files: { 'jeu.py': source } };
  };
  const pairs = pairsIn(bookOf([...CLASS, ...CLASS.map(shuffled)]));
  expect(pairs.sort()).toEqual(CLASS.map(({ name }) => [name, `${name} bis`]));
});
