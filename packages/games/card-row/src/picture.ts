import type { Card } from '@nsi/cards';
import { CARD, cardName, drawCard } from '@nsi/cards/picture';
import { localise, PLAYERS, type Locale, type Player } from '@nsi/core';
import { at, colour, renderSvg, shape, svg, text } from '@nsi/core/picture';
import type { Child, Picture, Shape, Viewer } from '@nsi/core/picture';
import { playerNames, title } from './names';
import { cardValue } from './score';
import { requireState, type Action, type View } from './state';

const MARGIN = 16;
const HAND = { height: 96, scale: 0.54, left: 150 };
/** From one card of the row to the next, before scaling. */
const STEP = { x: 112, y: 212 };
const SIDES = {
  left: { fr: 'Prendre à gauche', en: 'Take the left', shortcut: 'ArrowLeft' },
  right: { fr: 'Prendre à droite', en: 'Take the right', shortcut: 'ArrowRight' },
};

/** Gives each card a key that follows it from the row to a hand. A row may repeat a card. */
function keys(): (card: Card) => string {
  const seen = new Map<string, number>();
  return ({ rank, suit }) => {
    const count = (seen.get(rank + suit) ?? 0) + 1;
    seen.set(rank + suit, count);
    return `${rank} ${suit} ${count}`;
  };
}

const scaled = (scale: number, ...shapes: Child<Action>[]): Shape<Action> =>
  shape('g', { transform: `scale(${scale.toFixed(3)})` }, shapes);

/** The tray of a hand, with its score. It is white on its owner's turn. */
function tray(
  { row, scores, turn }: View,
  player: Player,
  width: number,
  locale?: Locale,
): Shape<never>[] {
  const isToPlay = row.length > 0 && turn === player;
  const name = localise(playerNames[player], locale);
  const fill = isToPlay ? '#1c2143' : '#fff';
  return [
    shape('rect', { y: -HAND.height / 2, width, height: HAND.height, rx: 16, opacity: 0.2 }),
    shape('rect', {
      x: 8,
      y: -38,
      width: 92,
      height: 76,
      rx: 10,
      fill: isToPlay ? '#fff' : 'none',
    }),
    at(
      54,
      0,
      { label: `${name}, ${scores[player]} points`, fill },
      text(0, -19, 18, name),
      text(0, 12, 38, scores[player], { 'font-weight': 900 }),
    ),
  ];
}

/** The row between both hands. It wraps like a text, so that no card hides another. */
export function picture(view: View, viewer: Viewer<Action> = {}): Picture<Action> {
  requireState(view);
  const { locale, legal = [], narrow } = viewer;
  const { row, taken } = view;
  // Sizes come from the whole deal, so that they hold until the end.
  const dealt = row.length + taken[1].length + taken[2].length;
  const width = narrow ? 420 : 860;
  const lines = Math.ceil(dealt / (narrow ? 6 : 13));
  const across = Math.ceil(dealt / lines);
  const scale = Math.min(1, (width - 2 * MARGIN) / (across * STEP.x));
  const height = 2 * (MARGIN + HAND.height) + Math.max(lines * STEP.y * scale + 20, 260);
  const handY = { 1: height - MARGIN - HAND.height / 2, 2: MARGIN + HAND.height / 2 };
  const keyOf = keys();

  const hands = PLAYERS.map((player) => {
    const room = width - HAND.left - MARGIN - 36;
    const gap = Math.min(CARD.width * HAND.scale + 4, room / Math.max(1, taken[player].length - 1));
    const cards = taken[player].map((card, index) =>
      at(
        HAND.left + index * gap,
        handY[player],
        { key: keyOf(card) },
        scaled(HAND.scale, drawCard(card, { locale })),
      ),
    );
    return [at(MARGIN, handY[player], {}, tray(view, player, width - 2 * MARGIN, locale)), cards];
  });

  const cards = row.map((card, index) => {
    const line = Math.floor(index / across);
    const inLine = Math.min(across, row.length - line * across);
    const x = (index % across) - (inLine - 1) / 2;
    const y = line - (Math.ceil(row.length / across) - 1) / 2;
    const side: Action | null = index === 0 ? 'left' : index === row.length - 1 ? 'right' : null;
    const click = side &&
      legal.includes(side) && {
        move: side,
        shortcut: SIDES[side].shortcut,
        label: `${localise(SIDES[side], locale)} (${cardName(card, locale)})`,
      };
    return at<Action>(
      width / 2 + x * STEP.x * scale,
      height / 2 + (y * STEP.y - (click ? 28 : 18)) * scale,
      { key: keyOf(card) },
      scaled(
        scale,
        drawCard(card, { locale, isLit: Boolean(click) }),
        text(0, 102, 32, cardValue(card), { fill: '#fff', 'font-weight': 900 }),
        // Apart from the card, whose corners spell something else than the label.
        click &&
          shape('rect', { x: -CARD.width / 2, y: -CARD.height / 2, ...CARD, opacity: 0, ...click }),
      ),
    );
  });

  const background = colour('background', '#7c1f33');
  return svg(
    { width, height: Math.ceil(height), label: localise(title, locale), background },
    hands,
    cards,
  );
}

/** The picture, as the text of an .svg file. */
export const toSvg = (view: View, locale?: Locale): string => renderSvg(picture(view, { locale }));
