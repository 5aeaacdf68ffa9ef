// Each figure is drawn in pixels, facing right, with the origin between its feet.
import { area, box, disc, line, shape, type Child } from '@nsi/core/picture';
import type { View } from '../state';

type Figure = Child<never>;

const SKIN = '#f7cfa6';
const INK = '#1c2143';
const GOLD = '#ffc93c';
/** How far forward the near foot is, in each costume of the walk. */
const STRIDES = [4.5, 1.5, -3.5, -3.5, 1.5];

const moved = (transform: string, ...parts: Figure[]): Figure => shape('g', { transform }, parts);

/** An explorer in a green cap and a red scarf. */
export function hero({ activity, frame }: View['hero']): Figure {
  const isClimbing = activity === 'climbing';
  const isInAir = activity === 'jumping' || activity === 'falling';
  const stride = activity === 'walking' ? STRIDES[frame] : isInAir ? 5 : 1.8;
  const limbs = [-1, 1].map((side) => {
    const reach = side * (frame === 0 ? 2 : -2);
    const foot = isClimbing ? [side * 2.5, -3 + reach] : [side * stride, isInAir ? -3 : -1.4];
    const hand = isClimbing ? [side * 6, -18 - reach] : [-side * (stride + 2), isInAir ? -15 : -7];
    return [
      line('#eef2ff', 2.8, `M${side} -7L${foot.join(' ')}`),
      line(SKIN, 2.2, `M${side * 2} -12L${hand.join(' ')}`),
    ];
  });
  return [
    limbs,
    box('#2fbf8f', [-3.6, -14, 7.2, 8.5], 2.5),
    disc(isClimbing ? '#8a5a2b' : SKIN, 0, -18, 4.8),
    area('#2fbf8f', `M-5-19a5 5 0 0 1 10-.6${isClimbing ? '' : 'h3v1.4'}z`),
    line('#ff5a5f', 1.8, `M3-13.3H-3${isClimbing ? '' : `l-4 ${2 - Math.abs(stride) / 2}`}`),
    !isClimbing && disc(INK, 2.4, -17.2, 0.8),
  ];
}

export function bomb(degrees: number): Figure {
  return moved(
    'translate(0 -6)',
    disc('#ffe9c7', 0, 0, 6.8),
    disc('#12142b', 0, 0, 5.9),
    disc('#ffffff99', -2, -2.2, 1.3),
    moved(
      `rotate(${Math.round(degrees)})`,
      line('#ffe9c7', 1.4, 'M0-6q0-3 2-3.5'),
      disc('#ff7a1a', 2.6, -9.6, 2),
      disc(GOLD, 2.6, -9.6, 1),
    ),
  );
}

/** On tracks, with one arm that swings a bomb over its head. */
export function robot({ activity, frame }: NonNullable<View['robot']>): Figure {
  const isWinding = activity === 'winding-up';
  return [
    box('#596086', [-12, -7, 24, 7], 3.5),
    [-8, 0, 8].map((x) => disc('#c9cfe8', x, -3.5, 1.8)),
    box('#aab3d6', [-10, -23, 20, 16], 3),
    box('#c9cfe8', [-8, -35, 17, 11], 3.5),
    box(INK, [-3, -32.5, 10.5, 5], 2.5),
    [0.2, 4.8].map((x) => disc(isWinding ? '#ff5a5f' : '#4fd1c5', x, -30, 1.4)),
    line('#c9cfe8', 1.2, 'M0-35v-4'),
    disc(isWinding ? GOLD : '#ff5a5f', 0, -40, 1.8),
    moved(
      `translate(0 -18) rotate(${isWinding ? 92 + frame * 43 : -52})`,
      line('#596086', 4, 'M0 0v12'),
      disc(GOLD, 0, 0, 2.6),
      isWinding && moved('translate(0 23)', bomb(180)),
    ),
  ];
}

/** `wave` goes from -1 to 1. */
export function princess(wave: number): Figure {
  return [
    box('#7a3b1d', [-6, -23, 12, 13], 5),
    line(SKIN, 2, `M-2-12l-4 4M2-12L${(7 + wave * 1.5).toFixed(1)} -19`),
    area('#ff8fc0', 'M-2.5-14h5Q7-7 8 0H-8q1-7 5.5-14'),
    disc(SKIN, 0, -17.5, 4.3),
    [-1.6, 1.6].map((x) => disc(INK, x, -17.5, 0.7)),
    area(GOLD, 'M-4-21l-1-6 3 2 2-3.5 2 3.5 3-2-1 6z'),
  ];
}

export const heart = (): Figure =>
  area('#ff5a5f', 'M0 0C-3-3-7-5-7-9a3.6 3.6 0 0 1 7-1 3.6 3.6 0 0 1 7 1c0 4-4 6-7 9');

/** `progress` goes from 0 to 1. */
export function blast(progress: number): Figure {
  const rays = (fill: string, length: number): Figure =>
    Array.from({ length: 9 }, (_, ray) =>
      moved(`rotate(${40 * ray})`, area(fill, `M-7 0L0 ${length}L7 0z`)),
    );
  const transform = `translate(0 -10) scale(${0.6 + progress})`;
  return shape('g', { transform, opacity: 1 - progress ** 3 }, rays('#ff7a1a', 26), rays(GOLD, 16));
}
