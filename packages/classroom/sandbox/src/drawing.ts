import { boundsOf, parseColour, type Drawing } from '@nsi/turtle';

/** Reads what python/_runtime/sheet.py recorded, with each colour as `#rrggbb`. Throws on anything else. */
export function drawingOf(reply: unknown): Drawing {
  const { shapes, background = '' } = reply as Drawing;
  const drawing = {
    shapes: shapes.map((shape) => ({ ...shape, colour: parseColour(shape.colour) })),
  };
  // Measuring it checks every shape, so that no page is ever asked to show a bad one.
  boundsOf(drawing);
  const colour = parseColour(background);
  return colour === '' || colour === '#ffffff' ? drawing : { ...drawing, background: colour };
}
