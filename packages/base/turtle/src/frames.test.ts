import { expect, test } from 'vitest';
import { frames, Turtle } from '.';

test('draws an outline stroke by stroke, and only then its fill', () => {
  const turtle = new Turtle();
  turtle.begin_fill();
  turtle.circle(10, 360, 3);
  turtle.end_fill();
  const all = [...frames(turtle.drawing)];
  const told = all.map(({ drawing }) =>
    drawing.shapes.map(({ type, points }) => type + points.length).join(),
  );
  expect(told).toEqual(['line2', 'line3', 'line4', 'polygon4,line4']);
  expect(all.map(({ heading }) => Math.round(heading))).toEqual([60, 180, 300, 300]);
  expect(all.at(-1).drawing).toEqual(turtle.drawing);
});
