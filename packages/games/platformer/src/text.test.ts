import { Match } from '@nsi/core';
import { expect, test } from 'vitest';
import * as platformer from './index';

test('draws the stage as its map was written, then the bombs', () => {
  const match = new Match(platformer);
  const lines = match.toText().split('\n');
  expect(lines[0]).toBe('Niveau 1/3   Vies : 3');
  expect(
    lines
      .slice(2, -1)
      .map((line) => line.slice(1, -1))
      .join('\n'),
  ).toBe(platformer.LEVELS[0].replaceAll('.', ' '));
  for (let tick = 0; tick < 27; tick++) match.play([]);
  expect(match.toText()).toContain('│ R  o    H');
});
