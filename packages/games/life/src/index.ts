export { population, type Bit, type Board } from './board';
export { evolve, type World } from './evolve';
export { playerNames, title } from './names';
export { options, type Options } from './options';
export type { PatternName } from './patterns';
export { formatRle, parseRle } from './rle';
export { id, init, legalActions, outcome, step, TICKS_PER_SECOND, toPlay, view } from './rules';
export type { Action, End, Event, State, View } from './state';
export { narrate, toText } from './text';
