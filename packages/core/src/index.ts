export { randomBot, type Bot, type Seat } from './bot';
export type {
  ActionOf,
  EndOf,
  Engine,
  EventOf,
  MoveOf,
  OptionsOf,
  Outcome,
  StateOf,
  Step,
  ViewOf,
} from './engine';
export { badAction, gameOver, GameError, isGameError, mismatch } from './error';
export { isIntegerIn, isRecord } from './json';
export { keySets, readKeys } from './keys';
export { localise, type Locale, type Text } from './locale';
export { Match } from './match';
export { minimax } from './minimax';
export { option, type Option } from './option';
export { missingSeed, parseOptions, readOptions, type OptionTable } from './option-table';
export { opponent, PLAYERS, type ByPlayer, type Player } from './player';
export { replay } from './replay';
export { run, type RunResult, type RunSettings } from './run';
export { parseSave, type Save } from './save';
export { seatBots, type Bots } from './seating';
