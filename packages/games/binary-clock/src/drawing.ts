import { toSvg as render, type Drawing, type Point, type Shape } from '@nsi/turtle';
import { faceOf } from './face';
import type { Options } from './options';
import type { Time } from './time';

const PITCH = 44;
const LAMP = 32;
const PANEL = 100;
const GROUP_PITCH = 112;
const PADDING = 6;
const COLOURS = {
  ink: '#1f2937',
  faint: '#6b7280',
  panel: '#f1f3f6',
  lit: '#e4572e',
  unlit: '#ffffff',
};

/** The clock as a turtle's drawing. A lit lamp is the darker one, so that it survives a photocopy. */
export function toDrawing(time: Time, given: Options = {}): Drawing {
  const { weights, groups } = faceOf(time, given);
  const yOf = (row: number): number => (weights.length - row - 0.5) * PITCH + PADDING;
  const top = weights.length * PITCH + 2 * PADDING;

  const shapes = weights.map((weight, row) =>
    label(String(weight), [-PANEL / 2 - 20, yOf(row) - 10], 16, COLOURS.faint),
  );
  groups.forEach(({ heading, columns }, group) => {
    const middle = group * GROUP_PITCH;
    shapes.push(panel(middle, top), label(heading, [middle, top + 6], 16, COLOURS.ink));
    columns.forEach(({ lamps, caption }, column) => {
      const x = middle + (column - (columns.length - 1) / 2) * PITCH;
      shapes.push(...lamps.flatMap((isLit, row) => lamp([x, yOf(row)], isLit)));
      shapes.push(caption ? label(caption, [x, -40], 28, COLOURS.ink) : blank(x));
    });
  });
  return { shapes };
}

/** The clock as an SVG image. */
export function toSvg(time: Time, given: Options = {}): string {
  return render(toDrawing(time, given), { margin: 16 });
}

function lamp(at: Point, isLit: boolean): Shape[] {
  return [
    { type: 'dot', at, diameter: LAMP, colour: COLOURS.ink },
    { type: 'dot', at, diameter: LAMP - 4, colour: isLit ? COLOURS.lit : COLOURS.unlit },
  ];
}

function panel(middle: number, top: number): Shape {
  const [left, right] = [middle - PANEL / 2, middle + PANEL / 2];
  const points: Point[] = [
    [left, 0],
    [right, 0],
    [right, top],
    [left, top],
  ];
  return { type: 'polygon', points, colour: COLOURS.panel };
}

/** A line for the pupil to write the answer on. */
function blank(x: number): Shape {
  const points: Point[] = [
    [x - LAMP / 2, -36],
    [x + LAMP / 2, -36],
  ];
  return { type: 'line', points, colour: COLOURS.faint, width: 1 };
}

function label(text: string, at: Point, pixels: number, colour: string): Shape {
  return { type: 'text', at, text, colour, align: 'center', font: ['Arial', -pixels, 'bold'] };
}
