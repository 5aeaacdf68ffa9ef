export { imagine } from './imagine';
export { playerNames, title } from './names';
export { options, type Options } from './options';
export { id, init, legalActions, outcome, players, step, toPlay, view } from './rules';
export type { Action, End, Event, State, View } from './state';
export { narrate, parseAction, toText } from './text';
export { maskWord, possibleWords } from './word';
export { WORDS } from './words';
