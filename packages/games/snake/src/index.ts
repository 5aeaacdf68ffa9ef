export { cellAhead, obstacleAt } from './board';
export { playerNames, title } from './names';
export { options, type Options } from './options';
export {
  id,
  init,
  legalActions,
  outcome,
  players,
  step,
  TICKS_PER_SECOND,
  toPlay,
  view,
} from './rules';
export type { Action, End, Event, Obstacle, State, View } from './state';
export { narrate, toText } from './text';
