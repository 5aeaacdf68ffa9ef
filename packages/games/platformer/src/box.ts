import { isRecord, mismatch } from '@nsi/core';

/** A hitbox: its top left corner and its size, in tenths of a pixel. `y` grows downward. */
export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export function overlap(a: Box, b: Box): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

/** Whether two boxes overlap. Sharing an edge is not enough. */
export function touches(first: Box, second: Box): boolean {
  for (const box of [first, second]) {
    if (isBox(box)) continue;
    const expected = {
      fr: 'des nombres { x, y, width, height }, de taille positive',
      en: 'numbers { x, y, width, height }, with a positive size',
    };
    throw mismatch('bad-argument', { fr: 'Rectangle', en: 'Box' }, expected, box);
  }
  return overlap(first, second);
}

function isBox(value: unknown): boolean {
  if (!isRecord(value)) return false;
  const { x, y, width, height } = value;
  return [x, y, width, height].every(Number.isFinite) && Number(width) > 0 && Number(height) > 0;
}
