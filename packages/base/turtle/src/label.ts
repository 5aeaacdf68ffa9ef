import type { Label } from './drawing';

const PIXELS_PER_POINT = 4 / 3;

// Without a screen there is no font to measure: these are usual proportions of the font's size.
const LETTER_WIDTH = 0.6;
const LINE_HEIGHT = 1.2;
const DESCENT = 0.25;

interface Layout {
  /** The font's size in pixels. */
  readonly size: number;
  readonly width: number;
  readonly height: number;
  readonly lines: readonly { text: string; baseline: number }[];
}

export function layOut({ at: [, y], text, font: [, points] }: Label): Layout {
  const size = points < 0 ? -points : points * PIXELS_PER_POINT;
  const texts = text.split(/\r?\n/);
  const longest = texts.reduce((most, line) => Math.max(most, line.length), 0);
  const lines = texts.map((line, index) => ({
    text: line,
    baseline: y + size * (DESCENT + LINE_HEIGHT * (texts.length - 1 - index)),
  }));
  return {
    size,
    lines,
    width: longest * size * LETTER_WIDTH,
    height: texts.length * size * LINE_HEIGHT,
  };
}
