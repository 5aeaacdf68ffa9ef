import { parseColour, type Point, type Turtle } from '@nsi/turtle';
import { requireTurtle } from './check';
import type { Rgb } from './street';

/** Draws in black from a point, then puts the turtle and its pen back as they were. */
function drawFrom(turtle: Turtle, start: Point, width: number, draw: () => void): void {
  requireTurtle(turtle);
  const [position, heading, wasDown] = [turtle.position(), turtle.heading(), turtle.isdown()];
  const [pen, fill, pensize] = [turtle.pencolor(), turtle.fillcolor(), turtle.pensize()];
  turtle.penup();
  turtle.goto(start);
  turtle.pencolor('black');
  turtle.pensize(width);
  turtle.pendown();
  draw();
  turtle.penup();
  turtle.goto(position);
  turtle.setheading(heading);
  turtle.color(pen, fill);
  turtle.pensize(pensize);
  if (wasDown) turtle.pendown();
}

export function line(turtle: Turtle, [start, ...rest]: readonly Point[], width = 1): void {
  drawFrom(turtle, start, width, () => rest.forEach((point) => turtle.goto(point)));
}

/** Fills and outlines the path that `trace` follows from `start`. */
export function filled(turtle: Turtle, start: Point, colour: Rgb, trace: () => void): void {
  const fill = parseColour(colour, 255);
  drawFrom(turtle, start, 1, () => {
    turtle.fillcolor(fill);
    turtle.begin_fill();
    trace();
    turtle.goto(start);
    turtle.end_fill();
  });
}

/** (x, y) is the middle of its base. */
export function rectangle(
  turtle: Turtle,
  x: number,
  y: number,
  { width, height }: { width: number; height: number },
  colour: Rgb,
): void {
  filled(turtle, [x - width / 2, y], colour, () => {
    turtle.goto(x + width / 2, y);
    turtle.goto(x + width / 2, y + height);
    turtle.goto(x - width / 2, y + height);
  });
}
