import {
  badAction,
  gameOver,
  isRecord,
  missingSeed,
  opponent,
  PLAYERS,
  type Player,
  type Seeded,
  type Step,
} from '@nsi/core';
import { Random } from '@nsi/rng';
import { ballAt, centredBall, contact, receiverOf, sendBall } from './ball';
import { reboundAngle } from './motion';
import { readSettings, type Options } from './options';
import { frontOf, isMove, movePaddle, MOVES, startingPaddle } from './paddle';
import {
  requireState,
  type Action,
  type Ball,
  type End,
  type Event,
  type Move,
  type Paddle,
  type State,
  type View,
} from './state';

/** The game's name in saves and on the command line. */
export const id = 'pong';

/** Each step is one tick. */
export const TICKS_PER_SECOND = 60;

const SERVE_DELAY = TICKS_PER_SECOND;
const SERVE_ANGLES = [-30, -15, 15, 30];
const ACTIONS = MOVES.flatMap((left) => MOVES.map((right): Action => ({ 1: left, 2: right })));

/** The ball waits in the centre, to be served to a player drawn from `seed`. */
export function init(given: Seeded<Options>): State {
  const { seed, settings } = readSettings(given);
  if (seed === undefined) throw missingSeed();
  const random = new Random(seed);
  const receiver = random.choice(PLAYERS);
  return {
    settings,
    ball: centredBall(settings),
    paddles: { 1: startingPaddle(1, settings), 2: startingPaddle(2, settings) },
    scores: { 1: 0, 2: 0 },
    rally: 0,
    serve: { receiver, ticks: SERVE_DELAY },
    internal: { random: random.state },
  };
}

/** Plays one tick: the paddles move, then the ball. */
export function step(state: State, action: Action): Step<State, Event> {
  if (outcome(state)) throw gameOver();
  requireAction(action);

  const { height, paddleSpeed } = state.settings;
  const moved = (paddle: Paddle, move: Move): Paddle => ({
    ...paddle,
    y: movePaddle(paddle.y, move, paddleSpeed, height - paddle.height),
  });
  const paddles = { 1: moved(state.paddles[1], action[1]), 2: moved(state.paddles[2], action[2]) };
  const next = { ...state, paddles };

  if (!state.serve) return playBall(next);
  const { receiver, ticks } = state.serve;
  if (ticks === 1) return serveBall(next, receiver);
  return { state: { ...next, serve: { receiver, ticks: ticks - 1 } }, events: [] };
}

function requireAction(action: unknown): void {
  if (
    isRecord(action) &&
    Object.keys(action).length === 2 &&
    isMove(action[1]) &&
    isMove(action[2])
  )
    return;
  const expected = {
    fr: '{ 1: coup, 2: coup }, chaque coup étant "up", "down" ou "stay"',
    en: '{ 1: move, 2: move }, each move being "up", "down" or "stay"',
  };
  throw badAction(expected, action);
}

function serveBall(state: State, receiver: Player): Step<State, Event> {
  const random = new Random(state.internal.random);
  const angle = random.choice(SERVE_ANGLES);
  const ball = sendBall(state.ball, receiver, speedOf(state), angle);
  return {
    state: { ...state, ball, serve: null, internal: { random: random.state } },
    events: [{ type: 'ball-served', receiver, angle }],
  };
}

function playBall(state: State): Step<State, Event> {
  const { settings, ball: before } = state;
  // Only the paddle that the ball is heading for can hit it, so never the same one twice.
  const receiver = receiverOf(before);
  const touching = contact(before, state.paddles[receiver], settings);
  const ball = touching ?? ballAt(before, before.x + before.dx, settings);
  const events: Event[] =
    ball.dy === before.dy ? [] : [{ type: 'wall-hit', wall: ball.dy > 0 ? 'top' : 'bottom' }];

  const isOut = ball.x + settings.ballSize <= 0 || ball.x >= settings.width;
  if (!touching && !isOut) return { state: { ...state, ball }, events };
  const end = touching ? returnBall(state, ball, receiver) : scorePoint(state, opponent(receiver));
  return { state: end.state, events: [...events, ...end.events] };
}

function returnBall(state: State, { y }: Ball, player: Player): Step<State, Event> {
  const { ballSize } = state.settings;
  const paddle = state.paddles[player];
  // Both lengths are doubled, so that centres fall on whole numbers.
  const offset = 2 * y + ballSize - (2 * paddle.y + paddle.height);
  const angle = reboundAngle(offset, paddle.height + ballSize);
  const next = { ...state, rally: state.rally + 1 };
  const speed = speedOf(next);
  const ball = sendBall(
    { x: frontOf(player, paddle, ballSize), y },
    opponent(player),
    speed,
    angle,
  );
  return { state: { ...next, ball }, events: [{ type: 'paddle-hit', player, angle, speed }] };
}

function scorePoint(state: State, player: Player): Step<State, Event> {
  const scores = { ...state.scores, [player]: state.scores[player] + 1 };
  const next = { ...state, scores, ball: centredBall(state.settings), rally: 0 };
  const scored: Event = { type: 'point-scored', player, scores };
  if (outcome(next)) return { state: next, events: [scored, { type: 'game-won', player }] };
  const serve = { receiver: opponent(player), ticks: SERVE_DELAY };
  return { state: { ...next, serve }, events: [scored] };
}

function speedOf({ settings: { serveSpeed, speedUp, maxSpeed }, rally }: State): number {
  return Math.min(serveSpeed + rally * speedUp, maxSpeed);
}

/** The nine pairs of moves. A paddle pushed against a wall just stays. */
export function legalActions(state: State): readonly Action[] {
  return outcome(state) ? [] : ACTIONS;
}

/** What one player may put in the action. */
export const legalMoves: (state: State, player: Player) => readonly Move[] = (state) =>
  outcome(state) ? [] : MOVES;

/** How the game ended, or null while it goes on. */
export function outcome(input: State): End | null {
  requireState(input);
  const { scores, settings } = input;
  const winner = PLAYERS.find((player) => scores[player] >= settings.points);
  return winner ? { result: 'win', winner, reason: 'points', scores } : null;
}

/** Both players, until the game is over. */
export function toPlay(state: State): readonly Player[] {
  return outcome(state) ? [] : PLAYERS;
}

/** The same for everyone. */
export const view: (state: State, player?: Player | null) => View = (state) => {
  requireState(state);
  const { settings, ball, paddles, scores, rally, serve } = state;
  return {
    settings,
    ball,
    paddles,
    scores,
    rally,
    serve,
    speed: speedOf(state),
    outcome: outcome(state),
  };
};
