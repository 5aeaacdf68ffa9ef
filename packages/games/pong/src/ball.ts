import type { Player } from '@nsi/core';
import { bounce, velocity } from './motion';
import type { Ball, Paddle, Settings } from './state';

export function centredBall({ width, height, ballSize }: Settings): Ball {
  const centre = (side: number): number => Math.floor((side - ballSize) / 2);
  return { x: centre(width), y: centre(height), dx: 0, dy: 0 };
}

/** The ball leaving a place for a player's side. */
export function sendBall(
  { x, y }: Pick<Ball, 'x' | 'y'>,
  receiver: Player,
  speed: number,
  angle: number,
): Ball {
  const { dx, dy } = velocity(speed, angle);
  return { x, y, dx: receiver === 1 ? -dx : dx, dy };
}

export function receiverOf({ dx }: Ball): Player {
  return dx < 0 ? 1 : 2;
}

/** The ball once it has gone as far as `x`, bouncing on the walls. */
export function ballAt(ball: Ball, x: number, { height, ballSize }: Settings): Ball {
  const drop = Math.trunc((ball.dy * (x - ball.x)) / ball.dx);
  const { y, dy } = bounce(ball.y, drop, height - ballSize);
  return { x, y, dx: ball.dx, dy: dy === drop ? ball.dy : -ball.dy };
}

/**
 * The ball where it first touches the paddle during this tick, or null.
 * Its whole path is tried, not only the end, so no speed can carry it through.
 */
export function contact(ball: Ball, paddle: Paddle, settings: Settings): Ball | null {
  const { ballSize } = settings;
  const left = Math.max(Math.min(ball.x, ball.x + ball.dx), paddle.x - ballSize);
  const right = Math.min(Math.max(ball.x, ball.x + ball.dx), paddle.x + paddle.width);
  for (let gone = 0; gone <= right - left; gone++) {
    const there = ballAt(ball, ball.dx < 0 ? right - gone : left + gone, settings);
    if (there.y + ballSize >= paddle.y && there.y <= paddle.y + paddle.height) return there;
  }
  return null;
}
