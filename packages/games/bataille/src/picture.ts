import { drawCard } from '@nsi/cards/picture';
import { badState, localise, playerName, type Locale } from '@nsi/core';
import { at, colour, renderSvg, shape, svg, text } from '@nsi/core/picture';
import type { Picture, Shape, Viewer } from '@nsi/core/picture';
import { playerNames, title } from './names';
import { seatsIn, type Seat } from './seats';
import type { Action, View } from './state';
import { highest } from './trick';

/** One player's part of the table: her pile, then the cards that she has laid. */
const PLACE = { width: 450, height: 196 };
const PILE_X = 80;
const TRICK = { centre: 290, width: 190 };
const DASHES = {
  'fill-opacity': 0.07,
  stroke: '#ffffff44',
  'stroke-width': 2,
  'stroke-dasharray': '7 6',
};

/** A pile is as thick as it has cards. */
function pile(name: string, count: number): Shape<never>[] {
  const layers = Array.from({ length: Math.min(Math.ceil(count / 4), 8) }, (_, layer) =>
    at(-layer * 2, -layer, {}, drawCard(null)),
  );
  const top = Math.max(0, layers.length - 1);
  return [
    shape('rect', { x: -50, y: -72, width: 100, height: 144, rx: 9, ...DASHES }),
    ...layers,
    shape('circle', { cx: -top * 2, cy: -top, r: 27, fill: '#fff' }),
    text(-top * 2, -top, 26, count, { fill: '#1c2143', 'font-weight': 900 }),
    text(0, 90, 19, name, { fill: '#fff', 'font-weight': 900 }),
  ];
}

/** What a player laid in the last trick. The card that took it is lit. */
function laid({ lastTrick, tricks }: View, seat: Seat, locale?: Locale): Shape<never>[] {
  const gap = Math.min(46, TRICK.width / lastTrick.length);
  let rivals: Seat[] = [];
  return lastTrick.flatMap((cards, round) => {
    const hasLaid = cards ? seat in cards : rivals.includes(seat);
    if (cards) rivals = highest(cards, seatsIn(cards));
    if (!hasLaid) return [];
    const x = TRICK.centre + (round - (lastTrick.length - 1) / 2) * gap;
    // J, Q and K in any language: in this game's texts, D is the ten.
    const card = drawCard(cards?.[seat] ?? null, {
      locale,
      notation: 'english',
      isLit: rivals.join() === `${seat}`,
    });
    return at(x, 0, { key: `${tricks} ${seat} ${round}`, from: [PILE_X - x, 0] }, card);
  });
}

/** Each pile, and the last trick. A click on the table plays the next one. */
export function picture(view: View, viewer: Viewer<Action> = {}): Picture<Action> {
  if (!(view as Partial<View> | null | undefined)?.counts) throw badState(view, 'view');
  const { locale, legal = [], narrow } = viewer;
  // You are at the bottom.
  const seats = [...seatsIn(view.counts).slice(1), 1 as const];
  const across = seats.length > 2 && !narrow ? 2 : 1;
  const [width, height] = [
    across * PLACE.width,
    Math.ceil(seats.length / across) * PLACE.height + 16,
  ];
  const places = seats.map((seat, index) => {
    const isAlone = across === 2 && index === 2 && seats.length === 3;
    const name = localise(playerName({ playerNames }, seat), locale);
    const count = view.counts[seat] ?? 0;
    const label = localise({ fr: `${name} : ${count}`, en: `${name}: ${count}` }, locale);
    return at(
      (isAlone ? 0.5 : index % across) * PLACE.width,
      Math.floor(index / across) * PLACE.height + 98,
      {},
      shape('rect', { x: 148, y: -84, width: 284, height: 168, rx: 20, ...DASHES }),
      at(PILE_X, 0, { label }, pile(name, count)),
      laid(view, seat, locale),
    );
  });
  const label = localise({ fr: 'Jouer un tour', en: 'Play a trick' }, locale);
  return svg(
    { width, height, label: localise(title, locale), background: colour('background', '#17714a') },
    places,
    legal.includes(null) &&
      shape('rect', { width, height, opacity: 0, label, move: null, shortcut: ' ' }),
  );
}

/** The picture, as the text of an .svg file. */
export const toSvg = (view: View, locale?: Locale): string => renderSvg(picture(view, { locale }));
