export { playerNames, title } from './names';
export { options, type Options } from './options';
export { id, init, legalActions, outcome, players, step, toPlay, view } from './rules';
export { bestMove, movesLeft } from './solution';
export type { Action, End, Event, Pegs, State, View } from './state';
export { narrate, parseAction, toText } from './text';
