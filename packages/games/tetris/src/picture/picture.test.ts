import { Match } from '@nsi/core';
import { shapesOf } from '@nsi/core/picture';
import { expect, test } from 'vitest';
import * as tetris from '../index';
import * as turns from '../turns';
import { picture } from './index';

test('piece by piece, clicks reach every placement, tucks and the hold included', () => {
  const board = tetris.parseBoard('JJJJ......\n..........\n..........');
  const match = new Match(turns, { queue: 'TIO', rules: 'guideline', board });
  const legal = match.legalMoves(1);
  const drafts = new Set([undefined]);
  const reached = new Set();
  for (const draft of drafts) {
    for (const shape of shapesOf(picture(match.view(), { legal, draft }))) {
      if (shape.move) reached.add(shape.move);
      if (shape.draft) drafts.add(shape.draft);
    }
  }
  expect(reached).toEqual(new Set(legal));
});

test('in real time nothing is clicked, and a fuller well costs no more shapes', () => {
  const shapes = (rows) => {
    const board = tetris.parseBoard(Array(rows).fill('LJTIOZSLJ.').join('\n'));
    const match = new Match(tetris, { queue: 'TI', board });
    return shapesOf(picture(match.view(), { legal: match.legalMoves(1) }));
  };
  expect(shapes(15).filter(({ move }) => move)).toEqual([]);
  expect(shapes(15).length).toBe(shapes(1).length);
});
