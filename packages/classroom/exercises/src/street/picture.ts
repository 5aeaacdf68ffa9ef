import { Turtle, type Drawing, type Shape } from '@nsi/turtle';
import { dot, label, line, QUIET, RED } from '../shapes';

/** What a call draws, with the point that it is given in red, and these heights marked. */
export function sketch(draw: (turtle: Turtle) => void, heights: number[]): Drawing {
  const turtle = new Turtle();
  draw(turtle);
  const guides = heights.flatMap((y): Shape[] => [
    line(
      [-100, 100].map((x) => [x, y] as const),
      '#c4cbd4',
    ),
    label([108, y], `y = ${y}`, QUIET, 'left'),
  ]);
  const origin = [dot([0, 0], 7, RED), label([0, -14], '(0, 0)', RED)];
  return { shapes: [...guides, ...turtle.drawing.shapes, ...origin] };
}
