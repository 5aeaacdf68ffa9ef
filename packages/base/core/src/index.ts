export { randomBot, type Bot, type Seat } from './bot';
export type {
  ActionOf,
  EndOf,
  Ending,
  Engine,
  EventOf,
  MoveOf,
  OptionsOf,
  Outcome,
  PlayerOf,
  StateOf,
  Step,
  ViewOf,
} from './engine';
export { badAction, badState, gameOver, GameError, isGameError, mismatch } from './error';
export type { Forfeit } from './forfeit';
export type { BotFunction, GameExtras, GeneratorExports, Palette } from './game';
export type { Control, Hosting, Shot } from './hosting';
export { isIntegerIn, isRecord } from './json';
export { keySets, readKeys } from './keys';
export { localise, type Locale, type Text } from './locale';
export { Match } from './match';
export { mcts } from './mcts';
export { minimax } from './minimax';
export { option, type Option } from './option';
export {
  missingSeed,
  parseOptions,
  readOptions,
  type OptionTable,
  type Seeded,
} from './option-table';
export { opponent, PLAYER_NAMES, PLAYERS, type ByPlayer, type Player } from './player';
export { referee, type AsyncBot, type Ruling } from './referee';
export { replay } from './replay';
export { run, type RunResult } from './run';
export { runAsync, type AsyncRunResult } from './run-async';
export { parseSave, type Save } from './save';
export { seatBots, type Bots } from './seat-bots';
export { playerName, seatsOf } from './seats';
export { typed, type Typed } from './typed';
