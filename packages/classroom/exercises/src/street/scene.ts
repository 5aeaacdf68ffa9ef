import type { Text } from '@nsi/core';
import type { Drawing, Point } from '@nsi/turtle';
import { Box, isAt, near, SLACK, type Size } from './box';
import { covers, follows, Paint, THIN, type Segment } from './paint';

/** An unbroken horizontal or vertical edge, however many strokes and fills make it. */
export interface Edge {
  /** Its y if it is horizontal, else its x. */
  readonly at: number;
  readonly start: number;
  end: number;
}

type Span = readonly [least: number, most: number];

const SHORTEST_BAND = 100;
const MAX_BOXES = 5000;
const MAX_POINTS = 6000;

/** A street has at most 1,800 points. Far more would take too long to make out. */
export const isTooDense = ({ shapes }: Drawing): boolean =>
  shapes.reduce((sum, shape) => sum + ('points' in shape ? shape.points.length : 1), 0) >
  MAX_POINTS;

export const spans = (edge: Edge, start: number, end: number): boolean =>
  edge.start <= start + SLACK && edge.end >= end - SLACK;

/** What the eye finds in a drawing, whatever the order and the manner in which it was drawn. */
export class Scene {
  readonly paint: Paint;
  readonly horizontals: readonly Edge[];
  readonly verticals: readonly Edge[];
  private readonly found = new Map<string, Box[]>();
  private allBands?: Box[];

  // What the judges have recognised so far.
  readonly walls: Box[] = [];
  readonly openings: Box[] = [];
  readonly roofs: Box[] = [];
  readonly grounds: Box[] = [];
  readonly doubts: Text[] = [];

  /** With `isGlass`, nothing hides anything. */
  constructor(
    readonly drawing: Drawing,
    isGlass = false,
  ) {
    const paint = (this.paint = new Paint(drawing));
    [this.horizontals, this.verticals] = [0, 1].map((axis) => {
      const straight = paint.segments.filter((segment) => follows(segment, axis));
      return edgesOf(isGlass ? straight : straight.flatMap((each) => paint.inSight(each)), axis);
    });
  }

  doubt(fr: string, en: string): void {
    this.doubts.push({ fr, en });
  }

  /** The rectangles whose four sides are in sight, by their least and greatest width and height. */
  boxes(widths: Span = [2, Infinity], heights: Span = [2, Infinity]): readonly Box[] {
    const key = [...widths, ...heights].join();
    const boxes = this.found.get(key) ?? this.findBoxes(widths, heights);
    this.found.set(key, boxes);
    return boxes;
  }

  sized({ width, height }: Size): readonly Box[] {
    return this.boxes([width, width], [height, height]);
  }

  private findBoxes(widths: Span, heights: Span): Box[] {
    const boxes: Box[] = [];
    const fits = (size: number, [least, most]: Span): boolean =>
      size >= least - SLACK && size <= most + SLACK;
    for (const [left, right] of pairs(this.verticals, (gap) => fits(gap, widths))) {
      const [start, end] = [Math.max(left.start, right.start), Math.min(left.end, right.end)];
      if (end - start < heights[0] - SLACK) continue;
      const rungs = this.horizontals.filter(
        (edge) => fits(edge.at, [start, end]) && spans(edge, left.at, right.at),
      );
      for (const [bottom, top] of pairs(rungs, (gap) => fits(gap, heights))) {
        boxes.push(new Box(left.at, right.at, bottom.at, top.at));
        if (boxes.length >= MAX_BOXES) return boxes;
      }
    }
    return boxes;
  }

  /** The horizontal bands: thick lines, lines side by side, filled or flat rectangles. */
  bands(): readonly Box[] {
    if (this.allBands) return this.allBands;
    const flat = this.paint.strokes.filter((stroke) => follows(stroke, 0));
    const lines = [...new Set(flat.map(({ width }) => width))].flatMap((width) => {
      const alike = flat.filter((stroke) => stroke.width === width);
      const single = edgesOf(alike, 0).map(({ at, start, end }) =>
        new Box(start, end, at, at).grown(width / 2),
      );
      // Thin lines from y to y + 10 are meant to be 10 thick, as are ten of them.
      const stacks = stacked(single);
      return [...single, ...stacks, ...stacks.map((stack) => stack.grown(-width / 2))];
    });
    const outlined = this.boxes([SHORTEST_BAND, Infinity], [2, THIN]);
    return (this.allBands = [...lines, ...this.paint.slabs(0.4), ...outlined]);
  }

  /** The corners of the lines, those of the fills that enclose something, and the tops of the dots. */
  points(): Point[] {
    const { strokes, fills } = this.paint;
    const tips = fills.flatMap((fill) =>
      fill.borders.flatMap(({ from, to }, at) => {
        const next = fill.borders[(at + 1) % fill.borders.length].to;
        const inward = (axis: number): number => 0.9 * to[axis] + 0.05 * (from[axis] + next[axis]);
        const isSpike = isAt(from, next);
        return !isSpike && covers(fill, [inward(0), inward(1)]) ? [to] : [];
      }),
    );
    const dots = this.drawing.shapes.flatMap((shape): Point[] =>
      shape.type === 'dot' ? [[shape.at[0], shape.at[1] + shape.diameter / 2]] : [],
    );
    return [...strokes.flatMap(({ from, to }) => [from, to]), ...tips, ...dots];
  }
}

function edgesOf(segments: readonly Segment[], axis: number): Edge[] {
  const pieces = segments.map(({ from, to }) => ({
    at: Math.round((from[1 - axis] + to[1 - axis]) * 50) / 100,
    start: Math.min(from[axis], to[axis]),
    end: Math.max(from[axis], to[axis]),
  }));
  const edges: Edge[] = [];
  for (const piece of pieces.sort((a, b) => a.start - b.start)) {
    const before = edges.findLast(
      ({ at, end }) => near(at, piece.at) && piece.start <= end + SLACK,
    );
    if (before) before.end = Math.max(before.end, piece.end);
    else edges.push(piece);
  }
  return edges.sort((a, b) => a.at - b.at);
}

function* pairs(edges: readonly Edge[], fits: (gap: number) => boolean): Generator<[Edge, Edge]> {
  for (const [index, first] of edges.entries()) {
    for (const second of edges.slice(index + 1))
      if (fits(second.at - first.at)) yield [first, second];
  }
}

/** Where bands, lowest first, lie one on another: each with all that is beneath it. */
function stacked(bands: readonly Box[]): Box[] {
  const stacks: Box[] = [];
  const covered = new Set<Box>();
  for (const band of bands) {
    const shared = ({ left, right, bottom }: Box): Box =>
      new Box(Math.max(left, band.left), Math.min(right, band.right), bottom, band.top);
    const under = stacks.findLast(
      (box) => box.top >= band.bottom && box.top < band.top && shared(box).width >= SHORTEST_BAND,
    );
    if (under) covered.add(under);
    stacks.push(under ? shared(under) : band);
  }
  return stacks.filter((stack, index) => stack !== bands[index] && !covered.has(stack));
}
