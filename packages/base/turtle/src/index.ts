export { boundsOf, type Bounds } from './bounds';
export { parseColour, type Colour, type ColourMode } from './colour';
export type { Dot, Drawing, Font, Label, Line, Point, Polygon, Shape } from './drawing';
export { frames, type Frame } from './frames';
export { NAMED_COLOURS } from './named-colours';
export { toSvg } from './svg';
export { Turtle } from './turtle';
