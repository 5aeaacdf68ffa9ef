import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { marksOf } from '../../fixtures/books';
import { parseBook, stringifyBook } from '.';

test('a book of format 1 keeps the marks that its guesses and its list’s groups gave', () => {
  const book = parseBook(
    readFileSync(new URL('../../fixtures/guessed.book.json', import.meta.url), 'utf8'),
  );
  expect(marksOf(book)).toEqual([
    ['MARTIN Léa', 20],
    ['ACACIA Inès', 20],
    ['PETIT Tom', 10],
    ['BOULEAU Hugo', 20],
    ['FRÊNE Lina', 17],
    ['ROUX Emma', null],
    ['ROUX Noé', null],
    ['NOYER Zoé', 20],
    ['DIOP Ali', 10],
    ['CHARME Malo', null],
    ['roux', 10],
  ]);
  expect(parseBook(stringifyBook(book))).toEqual(book);
});
