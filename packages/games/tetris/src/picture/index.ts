import { localise, type Locale } from '@nsi/core';
import { at, box, colour, renderSvg, shape, svg } from '@nsi/core/picture';
import type { Child, Effect, Picture, Viewer } from '@nsi/core/picture';
import { title } from '../names';
import type { Placement } from '../placements';
import type { Event, View } from '../state';
import { choices } from './choices';
import { blocks, CELL, ghost, HEIGHT, SIDE, sides, stack, WIDTH } from './well';

/** The room above the well, where pieces appear. */
const ABOVE = 2 * CELL + 2;

function flash({ event, progress }: Effect<Event>): Child<never> {
  if (event.type !== 'lines-cleared') return null;
  const rows = event.rows.map((row) => box('#fff', [0, row * CELL, WIDTH, CELL], 3));
  return shape('g', { opacity: Math.max(0, 0.9 - 2.5 * progress) }, rows);
}

/** The well and its figures. The placements of `@nsi/tetris/turns`, if `legal`, can be clicked. */
export function picture<Move = never>(view: View, viewer: Viewer<Move> = {}): Picture<Move> {
  const { locale, legal = [], draft } = viewer;
  const effects = (viewer.effects ?? []) as readonly Effect<Event>[];
  const places = legal.filter((move): move is Move & Placement => !Array.isArray(move));
  return svg(
    {
      width: WIDTH + 2 * SIDE,
      height: ABOVE + HEIGHT + 12,
      label: localise(title, locale),
      background: colour('background', '#161a35'),
    },
    at(
      SIDE,
      ABOVE,
      {},
      shape('g', {}, sides(view, locale)),
      stack(view),
      places.length > 0
        ? choices(places, draft, locale)
        : [view.ghost && ghost(view.ghost), view.piece && blocks(view.piece)],
      effects.map(flash),
    ),
  );
}

/** The picture, as the text of an .svg file. */
export const toSvg = (view: View, locale?: Locale): string => renderSvg(picture(view, { locale }));
