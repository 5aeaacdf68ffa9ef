export { analyse, type Analysis } from './analyse';
export { fromFixedArray, toFixedArray, type FixedArray } from './fixed-array';
export { options, type Options, type Ties } from './options';
export type { PickUp } from './pick-up';
export { id, init, legalActions, outcome, step, toPlay, view } from './rules';
export type { Action, End, Event, Pile, State, View } from './state';
export { compareCards } from './strength';
export { narrate, toText } from './text';
