import { isRecord } from '@nsi/core';
import { badArgument, requireNumber, round } from './argument';
import { boundsOf, type Bounds } from './bounds';
import { parseColour } from './colour';
import type { Drawing, Label, Line, Point, Shape } from './drawing';
import { layOut } from './label';

/** How a drawing is framed. */
export interface SvgOptions {
  /** What a screen reader says. */
  readonly title?: string;
  /** The room left all round: 10 by default. */
  readonly margin?: number;
  /** The part of the sheet to show: by default, all that is drawn. */
  readonly bounds?: Bounds;
}

// XML readers refuse an attribute of many megabytes.
const LINES_PER_PATH = 10_000;
const ANCHORS = { left: 'start', center: 'middle', right: 'end' };

/** A self-contained SVG image, one pixel a unit, fit for a file or for the inside of a page. */
export function toSvg(drawing: Drawing, options: SvgOptions = {}): string {
  const given: unknown = options;
  if (!isRecord(given)) {
    throw badArgument('options', { fr: 'un objet', en: 'an object' }, options);
  }
  const inked = boundsOf(drawing);
  const { title, margin = 10, bounds = inked } = options;
  const [x, y, width, height] = frame(bounds, requireNumber('margin', margin, 0)).map(number);
  const size = `width="${width}" height="${height}"`;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${x} ${y} ${width} ${height}" ${size} role="img">`,
    ...(title === undefined ? [] : [`<title>${escape(title)}</title>`]),
    `<rect x="${x}" y="${y}" ${size} fill="${paint(drawing.background ?? 'white')}"/>`,
    '<g fill-rule="evenodd" stroke-linecap="round" stroke-linejoin="round">',
    ...elements(drawing.shapes),
    '</g>',
    '</svg>\n',
  ].join('\n');
}

function frame(bounds: Bounds, margin: number): number[] {
  const [left, right, bottom, top] = (['left', 'right', 'bottom', 'top'] as const).map((side) =>
    isRecord(bounds) && Number.isFinite(bounds[side]) ? bounds[side] : NaN,
  );
  if (!(left <= right && bottom <= top)) {
    const expected = { fr: 'left ≤ right et bottom ≤ top', en: 'left ≤ right and bottom ≤ top' };
    throw badArgument('bounds', expected, bounds);
  }
  return [left - margin, -top - margin, right - left + 2 * margin, top - bottom + 2 * margin];
}

/** Lines of one pen that follow each other share an element, which keeps a large maze light. */
function* elements(shapes: readonly Shape[]): Generator<string> {
  for (let index = 0; index < shapes.length;) {
    const shape = shapes[index++];
    if (shape.type !== 'line') {
      yield element(shape);
      continue;
    }
    const paths = [path(shape.points)];
    for (; paths.length < LINES_PER_PATH; index++) {
      const next = shapes.at(index);
      if (!hasPen(next, shape)) break;
      paths.push(path(next.points));
    }
    // Tk never draws thinner than a pixel, even at width 0.
    const pen = `stroke="${paint(shape.colour)}" stroke-width="${number(shape.width || 1)}"`;
    yield `<path d="${paths.join('')}" fill="none" ${pen}/>`;
  }
}

function hasPen(shape: Shape | undefined, { colour, width }: Line): shape is Line {
  return shape?.type === 'line' && shape.colour === colour && shape.width === width;
}

function element(shape: Exclude<Shape, Line>): string {
  const fill = `fill="${paint(shape.colour)}"`;
  if (shape.type === 'text') return writing(shape, fill);
  if (shape.type === 'polygon') return `<path d="${path(shape.points)}" ${fill}/>`;
  const [x, y] = shape.at;
  return `<circle cx="${number(x)}" cy="${number(-y)}" r="${number(shape.diameter / 2)}" ${fill}/>`;
}

function writing(label: Label, fill: string): string {
  const [family, , style] = label.font;
  const { size, lines } = layOut(label);
  const attributes = [
    `font-family="${escape(family)}, sans-serif" font-size="${number(size)}"`,
    ...(style.includes('bold') ? ['font-weight="bold"'] : []),
    ...(style.includes('italic') ? ['font-style="italic"'] : []),
    ...(style.includes('underline') ? ['text-decoration="underline"'] : []),
    `text-anchor="${ANCHORS[label.align]}" xml:space="preserve" ${fill}`,
  ].join(' ');
  const x = number(label.at[0]);
  return lines
    .map(
      ({ text, baseline }) =>
        `<text x="${x}" y="${number(-baseline)}" ${attributes}>${escape(text)}</text>`,
    )
    .join('\n');
}

function path(points: readonly Point[]): string {
  return points.map(([x, y], index) => `${index ? 'L' : 'M'}${number(x)} ${number(-y)}`).join('');
}

function number(value: number): number {
  return round(value, 2);
}

function paint(colour: string): string {
  return parseColour(colour) || 'none';
}

/** Markup becomes entities, and the characters that XML forbids become U+FFFD. */
function escape(text: string): string {
  if (typeof text !== 'string') throw badArgument('title', { fr: 'un texte', en: 'a text' }, text);
  return text
    .replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`)
    .replace(/(?![\t\n])[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, '\uFFFD');
}
