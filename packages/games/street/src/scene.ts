import { localise, type Locale } from '@nsi/core';
import { area, at, box, disc, fade, line, shape, svg } from '@nsi/core/picture';
import type { Child, Picture } from '@nsi/core/picture';
import { boundsOf, type Drawing, type Frame, type Shape } from '@nsi/turtle';
import { title } from './names';

/** The room above and below the ground line: the tallest building, and the road. */
const [SKY, ROAD] = [365, 70];
/** The scenery goes on past the picture, to fill a wider frame. */
const FAR = 4000;

function scenery(right: number): Child<never> {
  const across = (y: number, height: number): number[] => [
    -right - FAR,
    y,
    2 * (right + FAR),
    height,
  ];
  const cloud = (x: number, y: number): Child<never> => [
    box('#ffffffcc', [x, y, 96, 24], 12),
    box('#ffffffcc', [x + 20, y - 16, 46, 32], 16),
  ];
  const dashes = line('#ffffffb0', 4, `M${-right - FAR} 46H${right + FAR}`);
  return [
    fade('street-sky', ['#8fd0fb', '#e3f4ff'], across(-SKY, SKY)),
    disc('#fff3b0', right - 50, -315, 40),
    disc('#ffd23f', right - 50, -315, 29),
    cloud(-right + 10, -300),
    cloud(20, -335),
    box('#7cc47f', across(16, FAR)),
    box('#d9d4c7', across(0, 16)),
    box('#596086', across(16, 60)),
    shape('g', { 'stroke-dasharray': '36 34' }, dashes),
  ];
}

/** A street has only lines and fills. A turtle's y goes up, and a picture's goes down. */
function stroke(drawn: Shape): Child<never> {
  if (!('points' in drawn)) return null;
  const d = `M${drawn.points.map(([x, y]) => `${x.toFixed(2)} ${(-y).toFixed(2)}`).join('L')}`;
  return drawn.type === 'line' ? line(drawn.colour, drawn.width, d) : area(drawn.colour, d);
}

function turtle({ position: [x, y], heading }: Frame): Child<never> {
  return shape(
    'g',
    { transform: `translate(${x} ${-y}) rotate(${-heading})` },
    line('#14532d', 7, 'M-8-10 8 10M-8 10 8-10'),
    disc('#14532d', 14, 0, 5.5),
    disc('#fff', 0, 0, 12),
    disc('#22a559', 0, 0, 10.5),
    line('#14532d', 1.3, 'M-6 0l3-5h6l3 5-3 5h-6z'),
  );
}

/** A street's drawing under its sky: all of it, or as far as the turtle of `frame` has gone. */
export function scene(drawing: Drawing, locale?: Locale, frame?: Frame): Picture<never> {
  const right = boundsOf(drawing).right + 10;
  const strokes = shape('g', {}, (frame?.drawing ?? drawing).shapes.map(stroke));
  return svg(
    { width: 2 * right, height: SKY + ROAD, label: localise(title, locale), background: '#8fd0fb' },
    at(right, SKY, {}, scenery(right), strokes, frame && turtle(frame)),
  );
}
