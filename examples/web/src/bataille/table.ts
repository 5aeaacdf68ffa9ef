import { playerNames, type View } from '@nsi/bataille';
import { PLAYERS, type Player } from '@nsi/core';
import { drawCard } from '../shared/card';
import { classes, svg } from '../shared/dom';
import { t } from '../shared/language';
import './table.css';

const ROW_Y = { 1: 280, 2: 120 };
const PILE_X = 80;
const TRICK = { centre: 290, width: 190 };

/** A pile is as thick as it has cards. */
function drawPile(player: Player, count: number): SVGElement {
  const layers = Array.from({ length: Math.min(Math.ceil(count / 4), 8) }, (_, layer) =>
    svg('g', { transform: `translate(${-layer * 2} ${-layer})` }, drawCard(null)),
  );
  const top = Math.max(0, layers.length - 1);
  return svg(
    'g',
    { transform: `translate(${PILE_X} ${ROW_Y[player]})` },
    svg('rect', { class: 'place', x: -50, y: -72, width: 100, height: 144, rx: 9 }),
    ...layers,
    svg('text', { class: 'name', y: player === 1 ? 100 : -90 }, t(playerNames[player])),
    svg('circle', { cx: -top * 2, cy: -top, r: 27, fill: 'white' }),
    svg('text', { class: 'count', x: -top * 2, y: 9 - top }, String(count)),
  );
}

/** Both piles, and the cards of the last trick. Those of its winner are outlined. */
export function drawTable({ counts, lastTrick }: View, winner?: number): SVGElement {
  const gap = Math.min(46, TRICK.width / lastTrick.length);
  const laid = lastTrick.flatMap((pair, index) =>
    PLAYERS.map((player) => {
      const x = TRICK.centre + (index - (lastTrick.length - 1) / 2) * gap;
      const hasWon = player === winner && index === lastTrick.length - 1;
      const style = `--from: ${PILE_X - x}px; --delay: ${(index * gap) / 200}s`;
      const card = drawCard(pair?.[player] ?? null);
      return svg(
        'g',
        { transform: `translate(${x} ${ROW_Y[player]})` },
        svg('g', { class: classes('laid', hasWon && 'winner'), style }, card),
      );
    }),
  );
  const piles = PLAYERS.map((player) => drawPile(player, counts[player]));
  const mat = svg('rect', { class: 'place', x: 148, y: 32, width: 284, height: 336, rx: 20 });
  return svg('svg', { viewBox: '0 0 450 400' }, mat, ...piles, ...laid);
}
