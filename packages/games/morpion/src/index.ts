export { botFunction } from './bot-function';
export { playerNames, title } from './names';
export { options, type Options } from './options';
export { id, init, legalActions, outcome, step, toPlay, view } from './rules';
export type { Action, Board, End, Event, Mark, State, View } from './state';
export { narrate, parseAction, toText } from './text';
