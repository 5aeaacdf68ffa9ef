import { playerNames, cardValue, type Side, type View } from '@nsi/card-row';
import type { Card } from '@nsi/cards';
import type { Player } from '@nsi/core';
import { CARD, cardName, drawCard } from '../shared/card';
import { classes, html, svg } from '../shared/dom';
import { t } from '../shared/language';
import './table.css';

const SIDES = {
  left: { fr: 'Prendre à gauche', en: 'Take the left' },
  right: { fr: 'Prendre à droite', en: 'Take the right' },
};

function face(card: Card): SVGElement {
  const { width, height } = CARD;
  return svg(
    'svg',
    { viewBox: [-width / 2, -height / 2, width, height].join(' ') },
    drawCard(card),
  );
}

function drawHand({ row, taken, scores, turn }: View, player: Player, isNew: boolean): HTMLElement {
  const cards = taken[player].map((card) => html('div', {}, face(card)));
  if (isNew) cards.at(-1)?.classList.add('new');
  return html(
    'div',
    { class: classes('hand', row.length > 0 && turn === player && 'to-play') },
    html('p', {}, t(playerNames[player]), html('b', {}, String(scores[player]))),
    html('div', { class: 'fan' }, ...cards),
  );
}

/** The row between both hands. Its end cards are buttons when `take` is given. */
export function drawTable(view: View, take?: (side: Side) => void, taker?: Player): HTMLElement {
  const cards = view.row.map((card, index) => {
    const side = index === 0 ? 'left' : index === view.row.length - 1 ? 'right' : null;
    const content = [face(card), html('b', {}, String(cardValue(card)))];
    if (!side) return html('div', {}, ...content);
    const label = `${t(SIDES[side])} (${cardName(card)})`;
    const attributes = { id: side, 'aria-label': label, 'aria-disabled': String(!take) };
    return html('button', { ...attributes, click: () => take?.(side) }, ...content);
  });
  const [mine, theirs] = ([1, 2] as const).map((player) =>
    drawHand(view, player, player === taker),
  );
  return html(
    'div',
    { class: 'cloth' },
    theirs,
    html('div', { class: 'fan row', style: `--count: ${cards.length}` }, ...cards),
    mine,
  );
}
