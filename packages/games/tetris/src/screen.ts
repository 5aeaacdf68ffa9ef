import type { Screen } from '@nsi/grid';
import { ROWS } from './board';
import type { Kind } from './shape';

/** The exam's window, in pixels. */
export const WINDOW = { width: 800, height: 600 } as const;

/** Where the exam draws the grid, for `toScreen` and `fromScreen`. The y axis points up. */
export const SCREEN: Screen = { origin: { x: 275, y: 50 }, cellSize: 25, rows: ROWS };

/** Red, green and blue, from 0 to 255. */
export const COLOURS: Readonly<Record<Kind, readonly [number, number, number]>> = {
  L: [255, 191, 0],
  J: [100, 149, 237],
  T: [153, 50, 204],
  I: [64, 224, 208],
  O: [223, 255, 0],
  Z: [222, 49, 99],
  S: [60, 179, 113],
};
