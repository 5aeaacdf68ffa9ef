import { opponent, type Bot, type Player } from '@nsi/core';
import { ballAt, receiverOf } from '../ball';
import { frontOf } from '../paddle';
import type { Move, Paddle, View } from '../state';

/** How well a bot plays. Its aim is in percent of the reach: at 100 the ball grazes the paddle. */
interface Skill {
  /** How near the ball must be for it to react, in percent of the court. */
  readonly sight: number;
  /** Whether it goes where the ball will be, rather than where it is. */
  readonly foresees: boolean;
  /** The largest error of aim on a serve. */
  readonly blur: number;
  /** What each hit adds to that error, so that every rally ends. */
  readonly fatigue: number;
  /** How far from its centre it tries to hit, to give the ball an angle. */
  readonly slant: number;
}

export function playing(skill: Skill): Bot<View, Move> {
  return ({ player, random }) => {
    let error: number | null = null;
    return (view) => {
      if (view.serve || receiverOf(view.ball) !== player) {
        error = null;
        return towards(view.settings.height >> 1, view, player);
      }
      // Drawn once for each ball; the sum of two draws makes small errors the likeliest.
      const half = (skill.blur + skill.fatigue * view.rally) >> 1;
      error ??= random.randint(-half, half) + random.randint(-half, half);
      return towards(target(skill, error, view, player), view, player);
    };
  };
}

function target(skill: Skill, error: number, view: View, player: Player): number {
  const { ball, paddles, settings } = view;
  const { width, height, ballSize, paddleHeight } = settings;
  const front = frontOf(player, paddles[player], ballSize);
  if (100 * Math.abs(front - ball.x) > skill.sight * width) return height >> 1;

  const y = (skill.foresees ? ballAt(ball, front, settings) : ball).y + (ballSize >> 1);
  const slant = centreOf(paddles[opponent(player)]) > y ? skill.slant : -skill.slant;
  return y + Math.trunc(((slant + error) * (paddleHeight + ballSize)) / 200);
}

function towards(y: number, { paddles, settings }: View, player: Player): Move {
  const gap = y - centreOf(paddles[player]);
  if (2 * Math.abs(gap) <= settings.paddleSpeed) return 'stay';
  return gap < 0 ? 'up' : 'down';
}

function centreOf({ y, height }: Paddle): number {
  return y + (height >> 1);
}
