import { localise, type Locale } from '@nsi/core';
import { at, box, colour, renderSvg, shape, svg, text } from '@nsi/core/picture';
import type { Picture, Shape, Viewer } from '@nsi/core/picture';
import { title } from './names';
import { requireState, type Action, type View } from './state';
import { reminder, WORDS } from './text';

/** The room of one match. */
const SLOT = { width: 46, height: 112 };
/** Left of the matches, for the heap's name and size. */
const LEFT = 92;
const GAP = 14;
const INK = { fill: colour('on-table', '#eafaf1') };
const GLOW = colour('highlight', '#ffe066');

const MATCH = [
  box('#00000040', [-2, -28, 10, 78], 4),
  box(colour('wood', '#f3d29b'), [-5, -32, 10, 78], 2.5),
  box('#00000020', [1.5, -32, 3.5, 78], 1.5),
  shape('ellipse', { cy: -33, rx: 8.5, ry: 12.5, fill: colour('tip', '#e5383b') }),
  shape('ellipse', { cx: -2.5, cy: -37, rx: 2.2, ry: 4, fill: '#ffffff80' }),
];
const TRACE = box('#ffffff14', [-4, -42, 8, 88], 4);

/** A heap on its tray, in lines of `across` matches. A click takes a match and those after it. */
function tray(view: View, heap: number, across: number, viewer: Viewer<Action>): Shape<Action>[] {
  const words = localise(WORDS, viewer.locale);
  const size = view.heaps[heap];
  const x = (index: number): number => LEFT + ((index % across) + 0.5) * SLOT.width;
  const y = (index: number): number => (Math.floor(index / across) + 0.5) * SLOT.height;
  const slot = (index: number): number[] => [x(index) - 22, y(index) - 52, 44, 104];

  const places = Array.from({ length: view.start[heap] }, (_, index) => index);
  const matches = places.map((index) => at(x(index), y(index), {}, index < size ? MATCH : TRACE));
  const moves = (viewer.legal ?? []).filter((move) => move.heap === heap);
  const targets = moves.map((move) => {
    const taken = places.slice(size - move.count, size);
    const glow = taken.map((index) => box(GLOW, slot(index), 10));
    const label = `${words.take} ${words.matches(move.count)} ${words.from(heap)}`;
    const shortcut = view.heaps.length === 1 && move.count <= 9 ? `${move.count}` : undefined;
    return shape(
      'g',
      { move, label, shortcut },
      box('#00000000', slot(taken[0])),
      shape('g', { preview: true }, shape('g', { opacity: 0.3 }, glow)),
    );
  });
  const name = text(LEFT / 2, 34, 17, words.heap(heap), INK);
  const label = `${words.heap(heap)}, ${words.matches(size)}`;
  return [shape('g', { label }, name, text(LEFT / 2, 70, 38, size, INK), matches), ...targets];
}

/** On a phone, lines grow with the number of matches, or the table would be a thin strip. */
function matchesAcross(heaps: readonly number[], narrow = false): number {
  const total = heaps.reduce((sum, size) => sum + size);
  const most = narrow ? Math.ceil(Math.sqrt(2 * total)) : 15 + 2 * heaps.length;
  return Math.max(7, Math.min(Math.max(...heaps), most));
}

/** The heaps, one under another, and the variant being played. */
export function picture(view: View, viewer: Viewer<Action> = {}): Picture<Action> {
  const { start } = requireState(view);
  const across = matchesAcross(start, viewer.narrow);
  const width = LEFT + across * SLOT.width + GAP;
  let top = GAP;
  const trays = start.map((size, heap) => {
    const height = Math.max(1, Math.ceil(size / across)) * SLOT.height;
    const ground = box('#0000002b', [0, 0, width, height], 16);
    const drawn = at(GAP, top, {}, ground, tray(view, heap, across, viewer));
    top += height + GAP;
    return drawn;
  });
  return svg(
    {
      width: width + 2 * GAP,
      height: top + 34,
      label: localise(title, viewer.locale),
      background: colour('table', '#1d6b4f'),
    },
    trays,
    text(GAP + width / 2, top + 10, 15, reminder(view, viewer.locale), INK),
  );
}

/** The picture, as the text of an .svg file. */
export const toSvg = (view: View, locale?: Locale): string => renderSvg(picture(view, { locale }));
