export { botFunction } from './bot-function';
export { playerNames, title } from './names';
export { options, type Options } from './options';
export { id, init, legalActions, outcome, players, step, toPlay, view } from './rules';
export type { Action, End, Event, State, View } from './state';
export { isWinning } from './strategy';
export { narrate, parseAction, toText } from './text';
