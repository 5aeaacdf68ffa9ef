import { mismatch } from '@nsi/core';
import { requireInteger } from './argument';

const ANGLES = [0, 15, 30, 45, 60];
// In thousandths: `Math.cos` need not give the same digits in every runtime.
const COSINES = [1000, 966, 866, 707, 500];
const SINES = [0, 259, 500, 707, 866];

/** `size` with the sign of `model`, and never -0. */
function signed(size: number, model: number): number {
  return model < 0 ? 0 - size : size;
}

/** One move between walls at 0 and `limit`: what overshoots comes back, as in a mirror. */
export function bounce(y: number, dy: number, limit: number): { y: number; dy: number } {
  requireInteger('limit', limit, 1);
  requireInteger('y', y, 0, limit);
  requireInteger('dy', dy);
  const unfolded = y + dy;
  const overshoot = Math.max(0, -unfolded, unfolded - limit);
  const bounces = Math.ceil(overshoot / limit);
  const folded = Math.abs(unfolded) % (2 * limit);
  return { y: Math.min(folded, 2 * limit - folded), dy: bounces % 2 === 0 ? dy : 0 - dy };
}

/**
 * The angle of a ball that hits `offset` below a paddle's centre, where `reach` would just graze it.
 * The paddle has nine equal zones: straight in the middle, then 15° more in each.
 */
export function reboundAngle(offset: number, reach: number): number {
  requireInteger('reach', reach, 1);
  requireInteger('offset', offset, -reach, reach);
  const zones = 2 * ANGLES.length - 1;
  const zone = Math.floor((zones * Math.abs(offset) + reach) / (2 * reach));
  return signed(ANGLES[Math.min(zone, ANGLES.length - 1)], offset);
}

/** A tick's move to the right at this speed and angle. */
export function velocity(speed: number, angle: number): { dx: number; dy: number } {
  requireInteger('speed', speed, 0);
  const index = ANGLES.findIndex((known) => angle === known || angle === -known);
  if (index === -1) {
    const expected = {
      fr: 'un multiple de 15, de -60 à 60',
      en: 'a multiple of 15 from -60 to 60',
    };
    throw mismatch('bad-argument', { fr: 'angle', en: 'angle' }, expected, angle);
  }
  const share = (thousandths: number): number => Math.floor((speed * thousandths + 500) / 1000);
  return { dx: share(COSINES[index]), dy: signed(share(SINES[index]), angle) };
}
