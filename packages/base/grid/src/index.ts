export { formatCell, parseCell } from './coordinates';
export { countNeighbours } from './count';
export { floodFill } from './flood';
export {
  cellsWhere,
  createGrid,
  isInside,
  isSameCell,
  sizeOf,
  valueAt,
  withValue,
  wrapCell,
  type Cell,
  type Grid,
  type Size,
} from './grid';
export { DIRECTIONS, longestRun, runThrough, type Direction } from './line';
export { collides, fullRows, overlay, removeFullRows } from './overlay';
export { shortestPath } from './path';
export { fromScreen, toScreen, type Point, type Screen } from './screen';
export {
  HEADINGS,
  neighbour,
  neighbours,
  opposite,
  ray,
  SIDES,
  type Heading,
  type Side,
} from './side';
export { formatGrid, parseGrid, splitLines, type Layout } from './text';
export { rotateClockwise, transpose } from './turn';
