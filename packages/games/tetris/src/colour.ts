import type { Palette } from '@nsi/core';
import type { Kind } from './shape';

const BACKGROUNDS = {
  L: 'bgYellow',
  J: 'bgBlue',
  T: 'bgMagenta',
  I: 'bgCyan',
  O: 'bgYellowBright',
  Z: 'bgRed',
  S: 'bgGreen',
} as const;

/** Fills each block with its colour. Without colours, its letters stay. */
export function colour(text: string, palette: Palette): string {
  return text.replace(/([LJTIOZS])\1/g, (block, kind: Kind) => {
    const filled = palette.style(BACKGROUNDS[kind], '  ');
    return filled === '  ' ? block : filled;
  });
}
