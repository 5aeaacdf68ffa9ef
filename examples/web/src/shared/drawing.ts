import type { Drawing, Point } from '@nsi/turtle';
import { fillPath, strokePath, type Pen } from './canvas';

/** A turtle's y goes up, and a canvas's goes down. */
function pathOf(points: readonly Point[]): string {
  return `M${points.map(([x, y]) => `${x} ${-y}`).join('L')}`;
}

/** Paints the lines and the fills of a turtle's drawing. */
export function paintDrawing(pen: Pen, { shapes }: Drawing): void {
  for (const shape of shapes) {
    if (shape.type === 'polygon') fillPath(pen, shape.colour, pathOf(shape.points));
    if (shape.type === 'line') strokePath(pen, shape.colour, shape.width, pathOf(shape.points));
  }
}
