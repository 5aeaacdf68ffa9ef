import { deck } from '@nsi/cards';
import { GameError, mismatch, missingSeed, readOptions, type Text } from '@nsi/core';
import { Random } from '@nsi/rng';
import { options, type Options } from './options';
import type { Row } from './row';

/** The first `count` cards of the shuffled deck, unless the options give the row. */
export function drawRow(given: Options = {}): Row {
  const { seed, row, count, deck: size } = readOptions<Options, 'seed' | 'row'>(options, given);
  if (row) {
    if (given.count === undefined || count === row.length) return row;
    const { length } = row;
    throw badCount(
      { fr: `${length}, la longueur de row`, en: `${length}, the length of row` },
      count,
    );
  }
  if (count > size) {
    const expected = {
      fr: `au plus ${size} avec un jeu de ${size} cartes`,
      en: `at most ${size} with a deck of ${size}`,
    };
    throw badCount(expected, count);
  }
  if (seed === undefined) throw missingSeed('row');
  const cards = deck(size);
  new Random(seed).shuffle(cards);
  return cards.slice(0, count);
}

function badCount(expected: Text, count: number): GameError {
  const subject = { fr: 'Option count', en: 'Option count' };
  const { code, text, details } = mismatch('bad-options', subject, expected, count);
  return new GameError(code, text, { ...details, option: 'count' });
}
