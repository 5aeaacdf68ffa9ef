// Each figure is drawn in pixels, facing right, with the origin between its feet.
import type { View } from '@nsi/platformer';
import { fillBox, fillDisc, fillPath, strokePath, type Pen } from '../shared/canvas';

const SKIN = '#f7cfa6';
const INK = '#1c2143';
const GOLD = '#ffc93c';
/** How far forward the near foot is, in each costume of the walk. */
const STRIDES = [4.5, 1.5, -3.5, -3.5, 1.5];

/** An explorer in a green cap and a red scarf. */
export function drawHero(pen: Pen, { activity, frame }: View['hero']): void {
  const isClimbing = activity === 'climbing';
  const isInAir = activity === 'jumping' || activity === 'falling';
  const stride = activity === 'walking' ? STRIDES[frame] : isInAir ? 5 : 1.8;
  for (const side of [-1, 1]) {
    const reach = side * (frame === 0 ? 2 : -2);
    const foot = isClimbing ? [side * 2.5, -3 + reach] : [side * stride, isInAir ? -3 : -1.4];
    const hand = isClimbing ? [side * 6, -18 - reach] : [-side * (stride + 2), isInAir ? -15 : -7];
    strokePath(pen, '#eef2ff', 2.8, `M${side} -7L${foot.join(' ')}`);
    strokePath(pen, SKIN, 2.2, `M${side * 2} -12L${hand.join(' ')}`);
  }
  fillBox(pen, '#2fbf8f', [-3.6, -14, 7.2, 8.5], 2.5);
  fillDisc(pen, isClimbing ? '#8a5a2b' : SKIN, 0, -18, 4.8);
  fillPath(pen, '#2fbf8f', `M-5-19a5 5 0 0 1 10-.6${isClimbing ? '' : 'h3v1.4'}z`);
  strokePath(
    pen,
    '#ff5a5f',
    1.8,
    `M3-13.3H-3${isClimbing ? '' : `l-4 ${2 - Math.abs(stride) / 2}`}`,
  );
  if (!isClimbing) fillDisc(pen, INK, 2.4, -17.2, 0.8);
}

export function drawBomb(pen: Pen, angle: number): void {
  pen.translate(0, -6);
  fillDisc(pen, '#ffe9c7', 0, 0, 6.8);
  fillDisc(pen, '#12142b', 0, 0, 5.9);
  fillDisc(pen, '#ffffff99', -2, -2.2, 1.3);
  pen.rotate(angle);
  strokePath(pen, '#ffe9c7', 1.4, 'M0-6q0-3 2-3.5');
  fillDisc(pen, '#ff7a1a', 2.6, -9.6, 2);
  fillDisc(pen, GOLD, 2.6, -9.6, 1);
}

/** On tracks, with one arm that swings a bomb over its head. */
export function drawRobot(pen: Pen, { activity, frame }: NonNullable<View['robot']>): void {
  const isWinding = activity === 'winding-up';
  fillBox(pen, '#596086', [-12, -7, 24, 7], 3.5);
  for (const x of [-8, 0, 8]) fillDisc(pen, '#c9cfe8', x, -3.5, 1.8);
  fillBox(pen, '#aab3d6', [-10, -23, 20, 16], 3);
  fillBox(pen, '#c9cfe8', [-8, -35, 17, 11], 3.5);
  fillBox(pen, INK, [-3, -32.5, 10.5, 5], 2.5);
  for (const x of [0.2, 4.8]) fillDisc(pen, isWinding ? '#ff5a5f' : '#4fd1c5', x, -30, 1.4);
  strokePath(pen, '#c9cfe8', 1.2, 'M0-35v-4');
  fillDisc(pen, isWinding ? GOLD : '#ff5a5f', 0, -40, 1.8);
  pen.translate(0, -18);
  pen.rotate(isWinding ? 1.6 + frame * 0.75 : -0.9);
  strokePath(pen, '#596086', 4, 'M0 0v12');
  fillDisc(pen, GOLD, 0, 0, 2.6);
  pen.translate(0, 23);
  if (isWinding) drawBomb(pen, Math.PI);
}

/** `wave` goes from -1 to 1. */
export function drawPrincess(pen: Pen, wave: number): void {
  fillBox(pen, '#7a3b1d', [-6, -23, 12, 13], 5);
  strokePath(pen, SKIN, 2, `M-2-12l-4 4M2-12L${7 + wave * 1.5} -19`);
  fillPath(pen, '#ff8fc0', 'M-2.5-14h5Q7-7 8 0H-8q1-7 5.5-14');
  fillDisc(pen, SKIN, 0, -17.5, 4.3);
  for (const x of [-1.6, 1.6]) fillDisc(pen, INK, x, -17.5, 0.7);
  fillPath(pen, GOLD, 'M-4-21l-1-6 3 2 2-3.5 2 3.5 3-2-1 6z');
}

export function drawHeart(pen: Pen): void {
  fillPath(pen, '#ff5a5f', 'M0 0C-3-3-7-5-7-9a3.6 3.6 0 0 1 7-1 3.6 3.6 0 0 1 7 1c0 4-4 6-7 9');
}

/** `progress` goes from 0 to 1. */
export function drawBlast(pen: Pen, progress: number): void {
  pen.translate(0, -10);
  pen.scale(0.6 + progress, 0.6 + progress);
  pen.globalAlpha = 1 - progress ** 3;
  for (const [colour, length] of [
    ['#ff7a1a', 26],
    [GOLD, 16],
  ] as const) {
    for (let ray = 0; ray < 9; ray++) {
      pen.rotate((2 * Math.PI) / 9);
      fillPath(pen, colour, `M-7 0L0 ${length}L7 0z`);
    }
  }
}
