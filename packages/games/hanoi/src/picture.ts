import { localise, type Locale } from '@nsi/core';
import { at, box, colour, renderSvg, shape, svg, text } from '@nsi/core/picture';
import type { Picture, Shape, Viewer } from '@nsi/core/picture';
import { PEG_NAMES, title } from './names';
import { GOAL, topOf } from './pegs';
import { requireState, type Action, type View } from './state';
import { WORDS } from './text';

/** The room of one peg. */
const BAY = 210;
const MARGIN = 20;
/** How far down are a lifted disc, the tips of the pegs, and their feet. */
const [LIFTED, TIP, FLOOR] = [66, 96, 320];
const WOOD = colour('wood', '#b9793d');
const DARK_WOOD = colour('wood-shade', '#7d4a1f');
const INK = colour('on-background', '#1c2143');
const COLOURS = ['#ff6b6b', '#ffa14a', '#ffd23f', '#6fd672', '#4fd1c5', '#74a9ff', '#c08cf5'];

const centre = (peg: number): number => MARGIN + (peg + 0.5) * BAY;
const thickness = (count: number): number => Math.min(40, (FLOOR - TIP - 14) / count);

/** A disc among `count`, centred on the origin. */
function disc(size: number, count: number): Shape<never>[] {
  const [width, height] = [44 + (150 * size) / count, thickness(count) - 1];
  const [left, top] = [-width / 2, -height / 2];
  return [
    box(COLOURS[(size - 1) % COLOURS.length], [left, top, width, height], height / 2),
    box('#ffffff59', [left + height / 2, top * 0.75, width - height, height / 7], height / 14),
    text(0, 0, Math.min(20, height * 0.8), size, { fill: '#1c2143' }),
  ];
}

/** What a click on a peg does: lift its disc, put it back, or move the lifted one here. */
function click(peg: number, lifted: number | null, legal: readonly Action[]): object | undefined {
  if (peg === lifted) return { draft: null };
  const move = legal.find(({ from, to }) => from === lifted && to === peg);
  if (move) return { move };
  return legal.some(({ from }) => from === peg) ? { draft: peg } : undefined;
}

/** The three pegs. A move takes two clicks: between them, `draft` is the first peg. */
export function picture(view: View, viewer: Viewer<Action> = {}): Picture<Action> {
  const { pegs, moves } = requireState(view);
  const { locale, legal = [], draft } = viewer;
  const words = localise(WORDS, locale);
  const lifted = legal.find(({ from }) => from === draft)?.from ?? null;
  const count = pegs.flat().length;
  const level = (height: number): number => FLOOR - (height + 0.5) * thickness(count);

  // In order of size, so that a disc keeps its rank when it changes pegs.
  const discs = Array.from({ length: count }, (_, index) => {
    const size = count - index;
    const peg = pegs.findIndex((sizes) => sizes.includes(size));
    const isLifted = peg === lifted && size === topOf(pegs[peg]);
    const y = isLifted ? LIFTED : level(pegs[peg].indexOf(size));
    return at(centre(peg), y, { key: `disc ${size}` }, disc(size, count));
  });
  const targets = pegs.map((sizes, peg) => {
    const name = peg === GOAL ? `${PEG_NAMES[peg]} (${words.goal})` : PEG_NAMES[peg];
    const label = `${words.peg} ${name}, ${sizes.join(' ') || words.empty}`;
    const effect = click(peg, lifted, legal);
    const bay = [6 - BAY / 2, 40, BAY - 12, FLOOR - 40];
    return at<Action>(
      centre(peg),
      0,
      { label, ...(effect && { ...effect, shortcut: `${peg + 1}` }) },
      box('#00000000', [-BAY / 2, 40, BAY, FLOOR]),
      effect && shape('g', { preview: true }, box('#2653c91a', bay, 16)),
      text(0, FLOOR + 22, 22, name, { fill: '#fff' }),
    );
  });
  return svg(
    {
      width: 3 * BAY + 2 * MARGIN,
      height: FLOOR + 62,
      label: localise(title, locale),
      background: colour('background', '#dcefff'),
    },
    text(centre(1), 24, 20, words.moves(moves), { fill: INK }),
    pegs.map((_, peg) => box(WOOD, [centre(peg) - 7, TIP, 14, FLOOR - TIP + 10], 7)),
    box(DARK_WOOD, [MARGIN - 6, FLOOR, 3 * BAY + 12, 42], 10),
    box(WOOD, [MARGIN - 6, FLOOR, 3 * BAY + 12, 6], 3),
    targets,
    shape('g', { 'pointer-events': 'none' }, discs),
  );
}

/** The picture, as the text of an .svg file. */
export const toSvg = (view: View, locale?: Locale): string => renderSvg(picture(view, { locale }));
