import type { Locale } from '@nsi/core';
import { at, box, colour, renderSvg, shape, svg, text } from '@nsi/core/picture';
import type { Child, Picture, Viewer } from '@nsi/core/picture';
import { faceOf } from './face';
import type { Options } from './options';
import type { Time } from './time';

/** A time, and how the clock shows it. */
export type View = Time & Omit<Options, 'locale'>;

const GROUP = 170;
const LAMPS = { top: 62, height: 272 };
const LIT = { r: 28, fill: colour('lamp', '#ffc93c'), stroke: '#ffc93c40', 'stroke-width': 10 };
const UNLIT = { r: 21, fill: 'none', stroke: '#59609a', 'stroke-width': 2 };

const write = (y: number, size: number, words: string | number, fill: string): Child<never> =>
  text(0, y, size, words, { fill, 'font-weight': 900 });

/** A lit lamp is a full disc, and one that is off a thin ring. Each bears its weight. */
function lamp(isLit: boolean, row: number, weights: readonly number[]): Child<never> {
  const pitch = LAMPS.height / weights.length;
  return shape(
    'g',
    { transform: `translate(0 ${LAMPS.top + (row + 0.5) * pitch}) scale(${pitch / 68})` },
    shape('circle', isLit ? LIT : UNLIT),
    write(0, 24, weights[row], isLit ? '#1c2143' : '#8f96cc'),
  );
}

/** The lamps, by unit. Its label reads them in binary, and so gives no answer away. */
export function picture({ mode, digits, ...time }: View, { locale }: Viewer = {}): Picture<never> {
  const { weights, groups } = faceOf(time, { mode, digits, locale });
  const bits = groups.flatMap(({ columns }) =>
    columns.map(({ lamps }) => lamps.map(Number).join('')),
  );
  return svg(
    {
      width: groups.length * GROUP + 30,
      height: 428,
      label: bits.join(' '),
      background: colour('background', '#161a35'),
    },
    groups.map(({ heading, columns }, index) =>
      at(
        15 + (index + 0.5) * GROUP,
        0,
        {},
        box('#ffffff0f', [-79, 16, 158, 396], 24),
        write(42, 21, heading, '#c3c8ee'),
        columns.map(({ lamps, caption }, place) =>
          at(
            (place - (columns.length - 1) / 2) * 70,
            0,
            {},
            lamps.map((isLit, row) => lamp(isLit, row, weights)),
            write(372, 52, caption || '?', '#fff'),
          ),
        ),
      ),
    ),
  );
}

/** The picture, as the text of an .svg file. */
export const toSvg = (view: View, locale?: Locale): string => renderSvg(picture(view, { locale }));
