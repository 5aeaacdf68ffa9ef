// The commonest shapes, in a few words each.
import type { Shape } from './picture';
import { shape } from './shapes';

/** A filled rectangle, given as `[x, y, width, height]`. */
export function box(fill: string, [x, y, width, height]: readonly number[], rx = 0): Shape<never> {
  return shape('rect', { x, y, width, height, rx, fill });
}

/** A filled circle. */
export function disc(fill: string, cx: number, cy: number, r: number): Shape<never> {
  return shape('circle', { cx, cy, r, fill });
}

/** A filled SVG path. */
export function area(fill: string, d: string): Shape<never> {
  return shape('path', { d, fill });
}

/** An SVG path drawn with a round pen. */
export function line(stroke: string, width: number, d: string): Shape<never> {
  const pen = { 'stroke-width': width, 'stroke-linecap': 'round', 'stroke-linejoin': 'round' };
  return shape('path', { d, fill: 'none', stroke, ...pen });
}

/** A rectangle whose colour fades from top to bottom. `id` must be this gradient's alone. */
export function fade(
  id: string,
  [top, bottom]: readonly string[],
  sides: readonly number[],
): Shape<never> {
  const stops = [top, bottom].map((each, offset) => shape('stop', { offset, 'stop-color': each }));
  return shape(
    'g',
    {},
    shape('linearGradient', { id, x2: 0, y2: 1 }, stops),
    box(`url(#${id})`, sides),
  );
}
