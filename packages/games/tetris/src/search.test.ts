import { createGrid } from '@nsi/grid';
import { Random } from '@nsi/rng';
import { expect, test } from 'vitest';
import { steered, STEERING } from './move';
import { cellsOf, dropped, fits, isResting, shifted } from './piece';
import { countPlaces, keysOf, search } from './search';
import { KINDS } from './shape';

const name = (piece) => JSON.stringify(cellsOf(piece));

function pressed(rules, board, piece, key) {
  if (key === 'hardDrop') return dropped(board, piece);
  return key === 'softDrop'
    ? shifted(board, piece, 1, 0)
    : steered(rules, board, piece, key)?.piece;
}

/** The rules' own moves, one position at a time. */
function plainSearch(rules, board, start) {
  const id = ({ row, column, turns }) => `${row} ${column} ${turns}`;
  const seen = new Map(fits(board, start) ? [[id(start), start]] : []);
  for (const piece of seen.values()) {
    for (const key of [...STEERING, 'softDrop']) {
      const next = pressed(rules, board, piece, key);
      if (next) seen.set(id(next), next);
    }
  }
  return [...new Set([...seen.values()].filter((piece) => isResting(board, piece)).map(name))];
}

test('finds what a plain search finds, on boards narrow, wide, and taller than a word', () => {
  const random = new Random(1);
  const sizes = Array.from({ length: 150 }, () => [random.randint(1, 70), random.randint(2, 11)]);
  for (const [rows, columns] of [[100, 100], ...sizes]) {
    const [top, density] = [random.randrange(rows), random.uniform(0, 0.4)];
    const board = createGrid({ rows, columns }, ({ row }) =>
      row >= top && random.random() < density ? 'J' : null,
    );
    const rules = random.choice(['classroom', 'guideline']);
    const row = columns === 100 ? -100 : random.randint(-6, top);
    const start = { kind: random.choice(KINDS), row, column: 0, turns: random.randrange(4) };

    const places = search(rules, board, start);
    const names = places.map(({ piece }) => name(piece));
    expect(names.toSorted()).toEqual(plainSearch(rules, board, start).sort());
    expect(countPlaces(rules, board, start)).toBe(places.length);
    const follow = (keys) => keys.reduce((piece, key) => pressed(rules, board, piece, key), start);
    expect(places.map(({ route }) => name(follow(keysOf(route))))).toEqual(names);
  }
}, 60_000);
