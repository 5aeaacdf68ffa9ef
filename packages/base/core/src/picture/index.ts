export type { Picture, Shape, Viewer } from './picture';
export { renderSvg, requirePicture, shapesOf } from './render';
export { at, button, colour, shape, svg, text, type Child } from './shapes';
