export { isAligned, landingRow, winningCells, type Board, type Disc } from './board';
export { formatBoard, parseBoard, type Layout } from './board-text';
export { fromMoves } from './moves';
export { playerNames, title } from './names';
export { options, type Options } from './options';
export { id, init, legalActions, outcome, step, toPlay, view } from './rules';
export type { Action, End, Event, State, View } from './state';
export { narrate, parseAction, toText } from './text';
