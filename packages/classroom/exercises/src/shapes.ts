// What the statements' pictures are made of. As for a turtle, y grows upward.
import type { Label, Point, Shape } from '@nsi/turtle';

export const INK = '#1c2430';
export const QUIET = '#535e6d';
export const RED = '#c62828';

export function line(points: readonly Point[], colour = INK, width = 1): Shape {
  return { type: 'line', points, colour, width };
}

export function dot(at: Point, diameter: number, colour: string): Shape {
  return { type: 'dot', at, diameter, colour };
}

/** A filled and outlined rectangle, round its centre. */
export function box([x, y]: Point, width: number, height: number, colour = '#ffffff'): Shape[] {
  const corners = [-1, 1, 1, -1, -1].map((side, index): Point => {
    return [x + (side * width) / 2, y + (index === 2 || index === 3 ? height : -height) / 2];
  });
  return [{ type: 'polygon', points: corners, colour }, line(corners, QUIET)];
}

/** Text in the font of code, whose middle is at this height. */
export function label(
  [x, y]: Point,
  text: string | number,
  colour = INK,
  align: Label['align'] = 'center',
): Shape {
  const font = ['monospace', 10, 'normal'] as const;
  return { type: 'text', at: [x, y - 8], text: String(text), colour, align, font };
}

/** A playing card, or an empty slot. */
export function card(at: Point, face?: string): Shape[] {
  if (face === undefined) return [...box(at, 44, 60, '#eceff3'), label(at, 'None', QUIET)];
  return [...box(at, 44, 60), label(at, face, /[♥♦]/.test(face) ? RED : INK)];
}
