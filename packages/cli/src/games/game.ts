import { playerName, type Bot, type Match, type Text } from '@nsi/core';
import type { Game as Listed } from '@nsi/games';
import type { Terminal } from '../terminal';

/** What only the command adds to a game. A game needs none of it. */
export interface Additions {
  /** Bots that are loaded when they are seated. */
  readonly heavyBots?: Readonly<Record<string, () => Promise<Bot>>>;
  /** Plays with a person in real time, until the game ends or they leave. */
  playLive?(match: Match, terminal: Terminal): Promise<void>;
  /** The answer to `?` in `nsi play`, in place of the game's own `hint`. */
  advise?(match: Match): Promise<Text>;
  /** What `nsi replay --review` prints. */
  review?(match: Match): Promise<Text>;
}

export interface Game extends Listed, Additions {
  /** The file that it came from, for a game of the user's. */
  readonly path?: string;
}

export function nameOf(game: Game, player: number): Text {
  return game.playerNames[player] ?? playerName({}, player);
}

export const botNames = ({ bots, heavyBots }: Game): string[] =>
  Object.keys({ ...bots, ...heavyBots });
