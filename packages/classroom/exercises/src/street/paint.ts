import type { Drawing, Point, Shape } from '@nsi/turtle';
import { Box, isAt, SLACK } from './box';

/** A straight piece of a line, or of the border of a fill, with its rank in the stack. */
export interface Segment {
  readonly from: Point;
  readonly to: Point;
  readonly rank: number;
  readonly colour: string;
  /** The pen's width, or 0 for a border. */
  readonly width: number;
}

interface Fill {
  readonly rank: number;
  readonly colour: string;
  readonly box: Box;
  readonly borders: readonly Segment[];
}

/** A fill no thicker than this is a line: a roof or a ground astride an edge does not hide it. */
export const THIN = 12;
const BESIDE = 0.25;

export const lengthOf = ({ from, to }: Segment): number =>
  Math.hypot(to[0] - from[0], to[1] - from[1]);

export const along = ({ from: [x, y], to: [u, v] }: Segment, share: number): Point => [
  x + (u - x) * share,
  y + (v - y) * share,
];

/** Whether it runs along x (axis 0) or along y (axis 1). */
export function follows({ from, to }: Segment, axis: number): boolean {
  const ahead = Math.abs(to[axis] - from[axis]);
  const aside = Math.abs(to[1 - axis] - from[1 - axis]);
  return aside <= Math.min(SLACK, ahead / 50);
}

export const isSlanted = (segment: Segment): boolean =>
  !follows(segment, 0) && !follows(segment, 1);

export const upward = ({ from, to }: Segment): Point[] =>
  from[1] < to[1] ? [from, to] : [to, from];

/** The ink of a drawing, and which of it is still in sight under what came later. */
export class Paint {
  readonly strokes: Segment[] = [];
  readonly fills: Fill[] = [];

  constructor(drawing: Drawing) {
    for (const [rank, shape] of drawing.shapes.entries()) {
      if (shape.type !== 'line' && shape.type !== 'polygon') continue;
      const { colour } = shape;
      const points = shape.points.slice(hasSpike(shape) ? 1 : 0);
      const width = shape.type === 'line' ? Math.max(shape.width, 1) : 0;
      const segments = points
        .map((from, at) => ({ from, to: points[(at + 1) % points.length], rank, colour, width }))
        .slice(0, shape.type === 'line' ? -1 : undefined)
        .filter((segment) => lengthOf(segment) > 0);
      if (shape.type === 'line') this.strokes.push(...segments);
      else this.fills.push({ rank, colour, box: Box.around(points), borders: segments });
    }
  }

  get segments(): Segment[] {
    return [...this.strokes, ...this.fills.flatMap(({ borders }) => borders)];
  }

  /** The fills that reach into the corners of their box, to within a margin. */
  slabs(margin: number): Box[] {
    return this.fills
      .filter((fill) => fill.box.grown(-margin).corners.every((corner) => covers(fill, corner)))
      .map(({ box }) => box);
  }

  /** The colour on top, or '' on the bare sheet. A wall may be painted with strokes. */
  colourAt(point: Point): string {
    const fill = this.fills.findLast((each) => covers(each, point));
    const stroke = this.strokes.findLast(
      (each) => each.rank > (fill?.rank ?? -1) && inks(each, point),
    );
    return (stroke ?? fill)?.colour ?? '';
  }

  /** A border shows between two colours. A stroke shows unless it is covered or lost in its ground. */
  shows(segment: Segment, share: number, fills = this.fills): boolean {
    const { from, to, rank, width, colour } = segment;
    const [x, y] = along(segment, share);
    const [dx, dy] = [0, 1].map((axis) => ((to[axis] - from[axis]) * BESIDE) / lengthOf(segment));
    const sides = [1, -1].map((side) =>
      fills.findLast(
        (fill) =>
          (fill.rank <= rank || Math.min(fill.box.width, fill.box.height) > THIN) &&
          covers(fill, [x - side * dy, y + side * dx]),
      ),
    );
    if (width === 0) return sides[0]?.colour !== sides[1]?.colour;
    return sides.some((fill) => !fill || (fill.rank < rank && fill.colour !== colour));
  }

  /** The parts of a segment that show. That can only change where it crosses a border. */
  inSight(segment: Segment): Segment[] {
    const box = Box.around([segment.from, segment.to]).grown(1);
    const fills = this.fills.filter((fill) => fill.box.overlaps(box));
    const crossings = new Set([0, 1]);
    for (const { borders } of fills) {
      for (const border of borders) crossings.add(crossing(segment, border));
    }
    const cuts = [...crossings].sort((a, b) => a - b);
    return cuts.slice(1).flatMap((end, at) => {
      if (!this.shows(segment, (cuts[at] + end) / 2, fills)) return [];
      return { ...segment, from: along(segment, cuts[at]), to: along(segment, end) };
    });
  }
}

/** A fill that begins before the turtle reaches its shape goes there and back, and leaves nothing. */
function hasSpike(shape: Shape): boolean {
  if (shape.type !== 'polygon') return false;
  const { points } = shape;
  return points.length > 4 && isAt(points[1], points[points.length - 1]);
}

/** By the even-odd rule, under which a path that comes back on itself leaves nothing. */
export function covers({ box, borders }: Fill, point: Point): boolean {
  const [x, y] = point;
  if (x < box.left || x > box.right || y < box.bottom || y > box.top) return false;
  let isInside = false;
  for (const { from, to } of borders) {
    if (from[1] > y === to[1] > y) continue;
    if (x < from[0] + ((y - from[1]) * (to[0] - from[0])) / (to[1] - from[1])) isInside = !isInside;
  }
  return isInside;
}

/** How far along the first segment the second one crosses it, or 0. */
function crossing(a: Segment, b: Segment): number {
  const [ax, ay] = [a.to[0] - a.from[0], a.to[1] - a.from[1]];
  const [bx, by] = [b.to[0] - b.from[0], b.to[1] - b.from[1]];
  const [dx, dy] = [b.from[0] - a.from[0], b.from[1] - a.from[1]];
  const onA = (dx * by - dy * bx) / (ax * by - ay * bx);
  const onB = (dx * ay - dy * ax) / (ax * by - ay * bx);
  return onA > 0 && onA < 1 && onB > -1e-6 && onB < 1 + 1e-6 ? onA : 0;
}

function inks(stroke: Segment, point: Point): boolean {
  const { from, to, width } = stroke;
  const isFar = (axis: number): boolean =>
    point[axis] < Math.min(from[axis], to[axis]) - width ||
    point[axis] > Math.max(from[axis], to[axis]) + width;
  if (isFar(0) || isFar(1)) return false;
  const [x, y] = point;
  const ahead = (x - from[0]) * (to[0] - from[0]) + (y - from[1]) * (to[1] - from[1]);
  const [u, v] = along(stroke, Math.max(0, Math.min(1, ahead / lengthOf(stroke) ** 2)));
  return Math.hypot(x - u, y - v) <= width / 2;
}
