import { boundsOf, frames, Turtle } from '@nsi/turtle';
import { expect, test } from 'vitest';
import * as street from '.';

const RED = [255, 0, 0];

/** Each fill as "width×height at the middle of its base". */
function fills(draw, ...given) {
  const turtle = new Turtle();
  draw(turtle, 100, -30, ...given);
  expect([turtle.position(), turtle.heading(), turtle.isdown()]).toEqual([[0, 0], 0, true]);
  return turtle.drawing.shapes
    .filter(({ type }) => type === 'polygon')
    .map((shape) => boundsOf({ shapes: [shape] }))
    .map(
      ({ left, right, bottom, top }) =>
        `${right - left}×${top - bottom} at ${(left + right) / 2},${bottom}`,
    );
}

test.each([
  ['drawDoor', [], ['30×50 at 100,-30']],
  ['drawDoor', [{ colour: RED, top: 'round' }], ['30×50 at 100,-30']],
  ['drawWindow', [], ['30×30 at 100,-10']],
  ['drawWindow', ['french-window'], ['30×50 at 100,-30']],
  ['drawRoof', [2], ['150×10 at 100,90']],
  ['drawRoof', [2, 'triangular'], ['160×40 at 100,90']],
  [
    'drawFloor',
    [1, RED],
    ['140×60 at 100,30', '30×30 at 58,50', '30×30 at 100,50', '30×30 at 142,50'],
  ],
  [
    'drawGroundFloor',
    [RED, { colour: RED, top: 'square', place: 2 }],
    ['140×60 at 100,-30', '30×30 at 58,-10', '30×30 at 100,-10', '30×50 at 142,-30'],
  ],
])('%s%j has its sizes, and leaves the turtle as it was', (name, given, expected) => {
  expect(fills(street[name], ...given)).toEqual(expected);
});

test('a roof sits on the top floor', () => {
  const building = street.generate({ seed: 42 }).buildings[2];
  expect(fills(street.drawBuilding, building)).toEqual([
    ...fills(street.drawFacade, building),
    '150×10 at 100,270',
  ]);
});

test('replays stroke by stroke, and ends with a ground line 3 thick', () => {
  const drawing = street.toDrawing(street.generate({ seed: 42, bonus: true }));
  expect([...frames(drawing)].at(-1).drawing).toEqual(drawing);
  expect(drawing.shapes.at(-1)).toMatchObject({
    width: 3,
    points: [
      [-360, 0],
      [360, 0],
    ],
  });
});

test.each([
  () => street.toSvg({ buildings: [{}] }),
  () => street.toText(null),
  () => street.drawDoor(null, 0, 0),
  () => street.drawWindow(new Turtle(), '1', 0),
  () => street.drawFloor(new Turtle(), 0, 0, -1, RED),
  () => street.drawFloor(new Turtle(), 0, 0, 1, [256, 0, 0]),
])('refuses bad input (%#)', (call) => {
  expect(call).toThrow(expect.objectContaining({ name: 'GameError' }));
});
