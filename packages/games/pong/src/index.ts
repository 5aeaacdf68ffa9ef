export { bounce, reboundAngle, velocity } from './motion';
export { playerNames, title } from './names';
export { options, type Options } from './options';
export { movePaddle } from './paddle';
export {
  id,
  init,
  legalActions,
  legalMoves,
  outcome,
  step,
  TICKS_PER_SECOND,
  toPlay,
  view,
} from './rules';
export type { Action, Ball, End, Event, Move, Paddle, Settings, State, View } from './state';
export { narrate, toText } from './text';
