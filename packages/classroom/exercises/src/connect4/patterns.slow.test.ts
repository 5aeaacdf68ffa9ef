import { DIRECTIONS } from '@nsi/grid';
import { test } from 'vitest';
import { expectSound } from '../../fixtures/positions';

test.each(DIRECTIONS.flatMap((direction) => [0, 1, 2].map((seed) => [direction, seed])))(
  '%s, seed %i: positions are legal, and every line of four is there',
  expectSound,
);
