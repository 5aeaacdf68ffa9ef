import { localise, PLAYERS, type Locale, type Player } from '@nsi/core';
import { at, box, colour, line, renderSvg, shape, svg, text } from '@nsi/core/picture';
import type { Child, Effect, Picture, Viewer } from '@nsi/core/picture';
import { playerNames, title } from './names';
import type { Event, View } from './state';

const COLOURS = { 1: colour('player1', '#4fd1c5'), 2: colour('player2', '#ffc93c') };
const TRAIL = [4, 3, 2, 1, 0];
/** The court's shorter side, in the picture. */
const SIZE = 400;

/** The court, the paddles and the ball, with its trail. */
export function picture(view: View, viewer: Viewer = {}): Picture<never> {
  const { settings, paddles, ball, scores, serve } = view;
  const effects = (viewer.effects ?? []) as readonly Effect<Event>[];
  const scale = SIZE / Math.min(settings.width, settings.height);
  const scaled = (...lengths: number[]): number[] => lengths.map((length) => length * scale);
  const [width, height, ballSize] = scaled(settings.width, settings.height, settings.ballSize);

  function side(player: Player): Child<never> {
    const since = (type: Event['type']): number =>
      effects.findLast(
        ({ event }) => event.type === type && 'player' in event && event.player === player,
      )?.progress ?? 1;
    const middle = (width * (2 * player - 1)) / 4;
    const scoreSize = 104 - 32 * Math.min(1, 3 * since('point-scored'));
    const paddle = paddles[player];
    const fill = since('paddle-hit') < 0.15 ? '#fff' : COLOURS[player];
    return [
      text(middle, 28, 18, localise(playerNames[player], viewer.locale), { fill: '#b5d6de' }),
      text(middle, 80, scoreSize, scores[player], { fill: COLOURS[player], 'font-weight': 900 }),
      box(fill, scaled(paddle.x, paddle.y, paddle.width, paddle.height), 4),
    ];
  }

  const trail = (serve ? [0] : TRAIL).map((ticksAgo) => {
    const corner = scaled(ball.x - ticksAgo * ball.dx, ball.y - ticksAgo * ball.dy);
    const opacity = ticksAgo === 0 ? 1 : 0.3 / ticksAgo;
    return shape('g', { opacity }, box('#fff', [...corner, ballSize, ballSize], ballSize / 2));
  });
  return svg(
    {
      width: width + 16,
      height: height + 16,
      label: `${localise(title, viewer.locale)}, ${scores[1]} - ${scores[2]}`,
      background: colour('background', '#161a35'),
    },
    at(
      8,
      8,
      {},
      box(colour('court', '#0d3b4d'), [0, 0, width, height]),
      [-4, height].map((y) => box('#d9f3f5', [0, y, width, 4], 2)),
      shape(
        'g',
        { 'stroke-dasharray': '8 12' },
        line('#ffffff40', 2.8, `M${width / 2} 6V${height}`),
      ),
      PLAYERS.map(side),
      trail,
    ),
  );
}

/** The picture, as the text of an .svg file. */
export const toSvg = (view: View, locale?: Locale): string => renderSvg(picture(view, { locale }));
