/** A place on the sheet: x to the right, y up. */
export type Point = readonly [x: number, y: number];

/** A filled area, closed from its last point to its first, by the even-odd rule. No outline. */
export interface Polygon {
  readonly type: 'polygon';
  readonly points: readonly Point[];
  readonly colour: string;
}

/** Strokes from each point to the next, with round ends and corners. */
export interface Line {
  readonly type: 'line';
  readonly points: readonly Point[];
  readonly colour: string;
  readonly width: number;
}

/** A disc. */
export interface Dot {
  readonly type: 'dot';
  readonly at: Point;
  readonly colour: string;
  readonly diameter: number;
}

/** Python's font: its size is in points, or in pixels if negative; its style may hold `bold`, `italic` and `underline`. */
export type Font = readonly [family: string, size: number, style: string];

/** Writing, whose bottom edge is level with `at`. */
export interface Label {
  readonly type: 'text';
  readonly at: Point;
  readonly colour: string;
  readonly text: string;
  readonly align: 'left' | 'center' | 'right';
  readonly font: Font;
}

/** Anything that a turtle leaves on the sheet. The turtle writes its colours as `#rrggbb`. */
export type Shape = Polygon | Line | Dot | Label;

/** A picture in plain JSON. Each shape covers those before it. */
export interface Drawing {
  readonly shapes: readonly Shape[];
  /** White where it is left out. */
  readonly background?: string;
}
