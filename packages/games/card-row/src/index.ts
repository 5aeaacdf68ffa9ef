export { drawRow } from './deal';
export { bestMargin } from './margin';
export { playerNames, title } from './names';
export { options, type Options } from './options';
export { takeCard, type Row, type Side } from './row';
export { id, init, legalActions, outcome, step, toPlay, view } from './rules';
export { cardValue, leader, totalValue } from './score';
export type { Action, End, Event, State, View } from './state';
export { formatRow, narrate, parseAction, toText } from './text';
