import type { Bounds, Point } from '@nsi/turtle';

/** Half a pixel is rounding. A whole one is another number. */
export const SLACK = 0.6;

export const near = (a: number, b: number, slack = SLACK): boolean => Math.abs(a - b) <= slack;

export const isAt = ([x, y]: Point, [u, v]: Point): boolean => near(x, u) && near(y, v);

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** An upright rectangle, whose edges are known to within `SLACK`. */
export class Box {
  readonly width: number;
  readonly height: number;
  readonly middle: number;

  constructor(
    readonly left: number,
    readonly right: number,
    readonly bottom: number,
    readonly top: number,
  ) {
    this.width = right - left;
    this.height = top - bottom;
    this.middle = (left + right) / 2;
  }

  /** (x, y) is the middle of its base, as everywhere in the exercise. */
  static standing(x: number, y: number, { width, height }: Size): Box {
    return new Box(x - width / 2, x + width / 2, y, y + height);
  }

  static around(points: readonly Point[]): Box {
    const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
    return new Box(Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys));
  }

  get corners(): Point[] {
    const { left, right, bottom, top } = this;
    return [left, right, right, left].map((x, index) => [x, index < 2 ? bottom : top]);
  }

  with(edges: Partial<Bounds>): Box {
    const { left = this.left, right = this.right, bottom = this.bottom, top = this.top } = edges;
    return new Box(left, right, bottom, top);
  }

  grown(by: number): Box {
    return new Box(this.left - by, this.right + by, this.bottom - by, this.top + by);
  }

  hasSize({ width, height }: Size): boolean {
    return near(this.width, width) && near(this.height, height);
  }

  holds([x, y]: Point): boolean {
    const { left, right, bottom, top } = this;
    return x >= left - SLACK && x <= right + SLACK && y >= bottom - SLACK && y <= top + SLACK;
  }

  contains({ left, right, bottom, top }: Box): boolean {
    return this.holds([left, bottom]) && this.holds([right, top]);
  }

  isSame(other: Box): boolean {
    return this.contains(other) && other.contains(this);
  }

  /** Boxes that only touch do not overlap. */
  overlaps({ left, right, bottom, top }: Box): boolean {
    const isAbreast = this.bottom < top - SLACK && bottom < this.top - SLACK;
    return isAbreast && this.left < right - SLACK && left < this.right - SLACK;
  }
}

/** From left to right, each box that is clear of those kept before it. */
export function apart(boxes: readonly Box[]): Box[] {
  const kept: Box[] = [];
  for (const box of boxes.toSorted((a, b) => a.left - b.left || b.height - a.height)) {
    if (!kept.some((other) => box.overlaps(other))) kept.push(box);
  }
  return kept;
}

/** The box that is most like the wanted one: its size counts for more than its place. */
export function nearest(boxes: readonly Box[], wanted: Box): Box | undefined {
  const gap = (box: Box): number =>
    Math.abs(box.width - wanted.width) +
    Math.abs(box.height - wanted.height) +
    Math.hypot(box.middle - wanted.middle, box.bottom - wanted.bottom) / 100;
  return boxes.toSorted((a, b) => gap(a) - gap(b)).at(0);
}
