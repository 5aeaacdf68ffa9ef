import type { Engine } from '@nsi/core';
import { button, colour, shape, svg, type Picture, type Viewer } from '@nsi/core/picture';

const MARGIN = 20;
const LINE = 26;
/** The width of a character, at most. */
const LETTER = 12.2;
const BUTTON = { height: 44, gap: 8 };

const longest = (lines: readonly string[]): number =>
  lines.reduce((most, line) => Math.max(most, line.length), 1);

/** For a game that does not draw itself: its text, and a button for each legal move. */
export function textPicture(engine: Engine, view: unknown, viewer: Viewer = {}): Picture {
  const { locale, legal = [], narrow } = viewer;
  const content = engine.toText(view, locale);
  const lines = content.split('\n');
  const names = legal.map((move) => (typeof move === 'string' ? move : JSON.stringify(move)));
  const step = longest(names) * LETTER + 32 + BUTTON.gap;
  const room = Math.max(longest(lines) * LETTER, step, narrow ? 300 : 440);
  const across = Math.floor(room / step);
  const top = lines.length * LINE + 2 * MARGIN;
  const down = BUTTON.height + BUTTON.gap;
  const font = { 'font-family': 'ui-monospace, Consolas, monospace', 'font-size': 20 };
  return svg(
    {
      width: Math.ceil(room) + 2 * MARGIN,
      height: top + Math.ceil(legal.length / across) * down,
      background: colour('background', '#faf6ee'),
    },
    shape(
      'g',
      { ...font, fill: colour('ink', '#1c2143'), label: content },
      // SVG would run plain spaces together.
      lines.map((line, row) =>
        shape(
          'text',
          { x: MARGIN, y: MARGIN + (row + 0.75) * LINE },
          line.replaceAll(' ', '\u00a0'),
        ),
      ),
    ),
    legal.map((move, index) =>
      button(
        MARGIN + ((index % across) + 0.5) * step,
        top + Math.floor(index / across) * down + BUTTON.height / 4,
        names[index],
        { move, width: step - BUTTON.gap, height: BUTTON.height },
      ),
    ),
  );
}
