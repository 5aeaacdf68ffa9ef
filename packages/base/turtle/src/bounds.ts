import { requireDrawing } from './check';
import type { Drawing, Label, Point } from './drawing';
import { layOut } from './label';

/** A rectangle of the sheet: `bottom` is below `top`. */
export interface Bounds {
  readonly left: number;
  readonly right: number;
  readonly bottom: number;
  readonly top: number;
}

/** The smallest rectangle that holds all the ink, or the origin if there is none. The room that a text takes is estimated. */
export function boundsOf(drawing: Drawing): Bounds {
  requireDrawing(drawing);
  let [left, right, bottom, top] = [Infinity, -Infinity, Infinity, -Infinity];
  const cover = (points: readonly Point[], reach: number): void => {
    for (const [x, y] of points) {
      left = Math.min(left, x - reach);
      right = Math.max(right, x + reach);
      bottom = Math.min(bottom, y - reach);
      top = Math.max(top, y + reach);
    }
  };
  for (const shape of drawing.shapes) {
    if (shape.type === 'polygon') cover(shape.points, 0);
    else if (shape.type === 'line') cover(shape.points, shape.width / 2);
    else if (shape.type === 'dot') cover([shape.at], shape.diameter / 2);
    else cover(cornersOf(shape), 0);
  }
  return left > right ? { left: 0, right: 0, bottom: 0, top: 0 } : { left, right, bottom, top };
}

function cornersOf(label: Label): Point[] {
  const { width, height } = layOut(label);
  const [x, y] = label.at;
  const left = x - width * { left: 0, center: 0.5, right: 1 }[label.align];
  return [
    [left, y],
    [left + width, y + height],
  ];
}
