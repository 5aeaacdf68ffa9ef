export { playerNames } from '../names';
export { outcome, players, toPlay, view } from '../rules';
export type { End, Event, State, View } from '../state';
export { narrate, toText } from '../text';
export { imagine } from './imagine';
export { id, init, legalActions, options, step, title, type Action, type Options } from './rules';
