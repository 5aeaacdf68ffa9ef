import type { Turtle } from '@nsi/turtle';
import { requireDoorStyle, requirePlace, requireWindow } from './check';
import { SIZES } from './sizes';
import { PLAIN_DOOR, type DoorStyle, type Rgb, type WindowKind } from './street';
import { filled, line, rectangle } from './strokes';

const GLASS: Rgb = [236, 248, 255];

/** `porte`: a door centred on `x`, standing on the floor at `y`. */
export function drawDoor(
  turtle: Turtle,
  x: number,
  y: number,
  style: DoorStyle = PLAIN_DOOR,
): void {
  requirePlace(x, y);
  requireDoorStyle(style);
  if (style.top === 'square') {
    rectangle(turtle, x, y, SIZES.door, style.colour);
    return;
  }
  const radius = SIZES.door.width / 2;
  filled(turtle, [x - radius, y], style.colour, () => {
    turtle.goto(x + radius, y);
    turtle.goto(x + radius, y + SIZES.door.height - radius);
    turtle.setheading(90);
    turtle.circle(radius, 180, 12);
  });
}

/** `fenetre`: a window centred on `x`, for the level whose floor is at `y`. */
export function drawWindow(
  turtle: Turtle,
  x: number,
  y: number,
  kind: WindowKind = 'window',
): void {
  requirePlace(x, y);
  requireWindow(kind);
  if (kind === 'window') {
    rectangle(turtle, x, y + SIZES.window.sill, SIZES.window, GLASS);
  } else {
    rectangle(turtle, x, y, SIZES.frenchWindow, GLASS);
    drawBalcony(turtle, x, y);
  }
}

function drawBalcony(turtle: Turtle, x: number, y: number): void {
  const { width, height, bars } = SIZES.balcony;
  const [left, right, top] = [x - width / 2, x + width / 2, y + height];
  line(
    turtle,
    [
      [left, y],
      [right, y],
      [right, top],
      [left, top],
      [left, y],
    ],
    2,
  );
  for (let bar = 1; bar < bars; bar++) {
    const at = left + (bar * width) / bars;
    line(turtle, [
      [at, y],
      [at, top],
    ]);
  }
}
