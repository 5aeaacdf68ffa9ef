import { expect, test } from 'vitest';
import { parseBoard, shapeCells, SHAPES } from '..';
import { maskOf } from '../board';
import { featuresOf } from './features';

test('the eight features of a small board', () => {
  const stack = parseBoard('JJ.JJJJJ..\nJJJJJJJJ..\nJ.JJJJJJJJ').slice(-4).map(maskOf);
  // The O clears the middle row and leaves JJ.JJJJJOO over J.JJJJJJJJ, under two empty rows.
  expect(featuresOf(stack, shapeCells(SHAPES.O, { row: 0, column: 7 }))).toEqual({
    landingHeight: 2.5,
    erodedCells: 2,
    rowTransitions: 8,
    columnTransitions: 12,
    holes: 1,
    cumulativeWells: 2,
    holeDepth: 1,
    rowsWithHoles: 1,
  });
});
