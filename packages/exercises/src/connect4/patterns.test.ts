import { init, isAligned, winningCells } from '@nsi/connect4';
import { DIRECTIONS, withValue } from '@nsi/grid';
import { Random } from '@nsi/rng';
import { expect, test } from 'vitest';
import { isOnBoard, positions, runs } from './patterns';

test.each(DIRECTIONS.flatMap((direction) => [0, 1, 2].map((seed) => [direction, seed])))(
  '%s, seed %i: positions are legal, and every line of four is there',
  (direction, seed) => {
    const found = positions(direction, new Random(seed));
    for (const { board, last, wins } of found) {
      expect(() => init({ board })).not.toThrow();
      expect(board[last.row - 1]?.[last.column] ?? 0).toBe(0);
      expect(winningCells(withValue(board, last, 0))).toEqual([]);
      expect(DIRECTIONS.filter((way) => isAligned(board, last, way))).toEqual(
        wins ? [direction] : [],
      );
    }
    const lines = new Set(found.map(({ board }) => JSON.stringify(winningCells(board))));
    const wanted = runs(direction, 4)
      .filter((run) => run.every(isOnBoard))
      .map((run) => JSON.stringify(run.toSorted((a, b) => a.row - b.row)));
    expect(wanted.filter((line) => !lines.has(line))).toEqual([]);
  },
);
