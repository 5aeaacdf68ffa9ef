import fc from 'fast-check';
import { expect, test } from 'vitest';
import { name, script } from '../fixtures/script';
import { KINDS, parseBoard, placements } from '.';

const TRIPLE = ['JJ........', 'J.........', 'J.JJJJJJJJ', 'J..JJJJJJJ', 'J.JJJJJJJJ'];

test.each(['classroom', 'guideline'])('%s: an empty board needs no soft drop', (rules) => {
  const all = KINDS.map((kind) => placements(parseBoard(''), kind, { rules }));
  expect(all.map(({ length }) => length)).toEqual([34, 34, 34, 17, 9, 17, 17]);
  expect(all.flat().flatMap(({ keys }) => keys)).not.toContain('softDrop');
  expect(all[0][0].keys).toEqual(['hardDrop']);
});

test('only kicks reach the slot of a T-spin triple', () => {
  const reach = (rules) =>
    placements(parseBoard(TRIPLE.join('\n')), 'T', { rules }).map(({ cells }) => name(cells));
  expect(reach('guideline')).toContain('17,1 18,1 18,2 19,1');
  expect(reach('classroom')).not.toContain('17,1 18,1 18,2 19,1');
});

test('a search may start from the piece in play, and finds nothing from inside a block', () => {
  const board = parseBoard('JJJJJ.JJJJ\n'.repeat(8));
  const from = { row: 14, column: 3, turns: 1 };
  expect(placements(board, 'I', { from })).toHaveLength(1);
  expect(placements(board, 'T', { from })).toEqual([]);
});

test.each(['classroom', 'guideline'])(
  '%s: the keys lead the engine to each place',
  (rules) => {
    const row = fc.array(fc.constantFrom(...'J..'), { minLength: 9, maxLength: 9 });
    const rows = fc.array(
      row.map((cells) => `${cells.join('')}.`),
      { minLength: 3, maxLength: 6 },
    );
    const property = fc.property(fc.constantFrom(...KINDS), rows, (queue, lines) => {
      for (const { keys, cells } of placements(parseBoard(lines.join('\n')), queue, { rules })) {
        const game = script({ rules, queue }, ...lines);
        for (const key of keys.slice(0, -1)) {
          const before = game.view().box.row;
          if (key !== 'softDrop') game.tap(key);
          else while (game.view().box.row === before) game.play(['softDrop']);
        }
        const events = [...game.tap('hardDrop'), ...game.wait(game.outcome ? 0 : 1)];
        const locked = events.find(({ type }) => type === 'piece-locked');
        expect((locked ?? game.view().piece).cells).toEqual(cells);
      }
    });
    fc.assert(property, { seed: 4, numRuns: 15 });
  },
  60_000,
);
