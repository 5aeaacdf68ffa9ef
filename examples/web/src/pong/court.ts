import { PLAYERS } from '@nsi/core';
import { playerNames, type Event, type View } from '@nsi/pong';
import { fillBox, strokePath, write, type Scene } from '../shared/canvas';
import { t } from '../shared/language';
import type { Effect } from '../shared/real-time';

const COLOURS = { 1: '#4fd1c5', 2: '#ffc93c' };
const TRAIL = [4, 3, 2, 1, 0];

/** The court, in the engine's own units. */
export function courtScene(view: View, effects: readonly Effect<Event>[] = []): Scene {
  const { settings, paddles, ball, scores, serve } = view;
  const { width, height, ballSize } = settings;
  const unit = Math.min(width, height) / 100;
  return {
    width: width + 4 * unit,
    height: height + 4 * unit,
    draw(pen) {
      pen.translate(2 * unit, 2 * unit);
      fillBox(pen, '#0d3b4d', [0, 0, width, height]);
      for (const y of [-unit, height]) fillBox(pen, '#d9f3f5', [0, y, width, unit], unit);
      pen.setLineDash([2 * unit, 3 * unit]);
      strokePath(pen, '#ffffff40', 0.7 * unit, `M${width / 2} ${1.5 * unit}V${height}`);

      for (const player of PLAYERS) {
        const since = (type: Event['type']): number =>
          effects.findLast(
            ({ event }) => event.type === type && 'player' in event && event.player === player,
          )?.progress ?? 1;
        const middle = (width * (2 * player - 1)) / 4;
        const name = t(playerNames[player]);
        const scoreSize = (26 - 8 * Math.min(1, 3 * since('point-scored'))) * unit;
        write(pen, name, [middle, 7 * unit], 4.5 * unit, '#b5d6de');
        write(pen, String(scores[player]), [middle, 20 * unit], scoreSize, COLOURS[player]);
        const paddle = paddles[player];
        const colour = since('paddle-hit') < 0.15 ? 'white' : COLOURS[player];
        fillBox(pen, colour, [paddle.x, paddle.y, paddle.width, paddle.height], unit);
      }

      for (const ticksAgo of serve ? [0] : TRAIL) {
        const corner = [ball.x - ticksAgo * ball.dx, ball.y - ticksAgo * ball.dy];
        pen.globalAlpha = ticksAgo === 0 ? 1 : 0.3 / ticksAgo;
        fillBox(pen, 'white', [...corner, ballSize, ballSize], ballSize / 2);
      }
    },
  };
}
