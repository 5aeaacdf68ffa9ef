export {
  cellsWhere,
  createGrid,
  isInside,
  sizeOf,
  valueAt,
  withValue,
  type Cell,
  type Grid,
  type Size,
} from './grid';
export { DIRECTIONS, longestRun, runThrough, type Direction } from './line';
export { collides, fullRows, overlay, removeFullRows } from './overlay';
export { shortestPath } from './path';
export { fromScreen, toScreen, type Point, type Screen } from './screen';
export { neighbour, neighbours, SIDES, type Side } from './side';
export { formatGrid, parseGrid, splitLines } from './text';
export { rotateClockwise, transpose } from './turn';
