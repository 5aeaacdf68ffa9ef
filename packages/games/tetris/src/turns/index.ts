export { playerNames } from '../names';
export { outcome, toPlay, view } from '../rules';
export type { End, Event, State, View } from '../state';
export { narrate, toText } from '../text';
export { id, init, legalActions, options, step, title, type Action, type Options } from './rules';
