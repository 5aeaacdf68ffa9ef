import { badAction, type Player } from '@nsi/core';
import { requireInteger } from './argument';
import type { Move, Paddle, Settings } from './state';

export const MOVES: readonly Move[] = ['stay', 'up', 'down'];

const WIDTH = 120;
const MARGIN = 200;

export function isMove(value: unknown): value is Move {
  return MOVES.includes(value as Move);
}

export function startingPaddle(player: Player, { width, height, paddleHeight }: Settings): Paddle {
  const x = player === 1 ? MARGIN : width - MARGIN - WIDTH;
  return { x, y: Math.floor((height - paddleHeight) / 2), width: WIDTH, height: paddleHeight };
}

/** Where the top of a paddle is after a move. It stays from 0 to `limit`. */
export function movePaddle(y: number, move: Move, speed: number, limit: number): number {
  requireInteger('limit', limit, 0);
  requireInteger('y', y, 0, limit);
  requireInteger('speed', speed, 0);
  if (!isMove(move)) {
    throw badAction({ fr: '"up", "down" ou "stay"', en: '"up", "down" or "stay"' }, move);
  }
  if (move === 'up') return Math.max(0, y - speed);
  if (move === 'down') return Math.min(limit, y + speed);
  return y;
}

/** The ball's `x` when it lies against the front of this player's paddle. */
export function frontOf(player: Player, paddle: Paddle, ballSize: number): number {
  return player === 1 ? paddle.x + paddle.width : paddle.x - ballSize;
}
