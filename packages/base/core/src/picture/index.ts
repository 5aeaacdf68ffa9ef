export { area, box, disc, fade, line } from './brushes';
export type { Effect, Picture, Shape, Viewer } from './picture';
export { renderSvg, requirePicture, shapesOf } from './render';
export { at, button, colour, shape, svg, text, type Child } from './shapes';
