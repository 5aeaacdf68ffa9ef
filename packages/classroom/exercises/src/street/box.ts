import type { Bounds, Point } from '@nsi/turtle';

export type Box = Bounds;

/** Half a pixel is rounding. A whole one is another number. */
export const SLACK = 0.6;

export const near = (a: number, b: number, slack = SLACK): boolean => Math.abs(a - b) <= slack;
export const widthOf = ({ left, right }: Box): number => right - left;
export const heightOf = ({ bottom, top }: Box): number => top - bottom;
export const middleOf = ({ left, right }: Box): number => (left + right) / 2;

export const isAt = ([x, y]: Point, [u, v]: Point): boolean => near(x, u) && near(y, v);

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** (x, y) is the middle of its base, as everywhere in the exercise. */
export function standing(x: number, y: number, { width, height }: Size): Box {
  return { left: x - width / 2, right: x + width / 2, bottom: y, top: y + height };
}

export const hasSize = (box: Box, { width, height }: Size): boolean =>
  near(widthOf(box), width) && near(heightOf(box), height);

export const isSame = (a: Box, b: Box): boolean => contains(a, b) && contains(b, a);

export function around(points: readonly Point[]): Box {
  const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
  const [left, right] = [Math.min(...xs), Math.max(...xs)];
  return { left, right, bottom: Math.min(...ys), top: Math.max(...ys) };
}

export function grown({ left, right, bottom, top }: Box, margin: number): Box {
  return { left: left - margin, right: right + margin, bottom: bottom - margin, top: top + margin };
}

export function cornersOf({ left, right, bottom, top }: Box): Point[] {
  return [
    [left, bottom],
    [right, bottom],
    [right, top],
    [left, top],
  ];
}

export const holds = (box: Box, point: Point): boolean =>
  point[0] >= box.left - SLACK &&
  point[0] <= box.right + SLACK &&
  point[1] >= box.bottom - SLACK &&
  point[1] <= box.top + SLACK;

export const contains = (outer: Box, { left, right, bottom, top }: Box): boolean =>
  holds(outer, [left, bottom]) && holds(outer, [right, top]);

/** Boxes that only touch do not overlap. */
export const overlaps = (a: Box, b: Box): boolean =>
  a.left < b.right - SLACK &&
  b.left < a.right - SLACK &&
  a.bottom < b.top - SLACK &&
  b.bottom < a.top - SLACK;

/** From left to right, each box that is clear of those kept before it. */
export function apart(boxes: readonly Box[]): Box[] {
  const kept: Box[] = [];
  for (const box of boxes.toSorted((a, b) => a.left - b.left || heightOf(b) - heightOf(a))) {
    if (!kept.some((other) => overlaps(box, other))) kept.push(box);
  }
  return kept;
}

/** The box that is most like the wanted one: its size counts for more than its place. */
export function nearest(boxes: readonly Box[], wanted: Box): Box | undefined {
  const gap = (box: Box): number =>
    Math.abs(widthOf(box) - widthOf(wanted)) +
    Math.abs(heightOf(box) - heightOf(wanted)) +
    Math.hypot(middleOf(box) - middleOf(wanted), box.bottom - wanted.bottom) / 100;
  return boxes.toSorted((a, b) => gap(a) - gap(b)).at(0);
}
