// The rest of the package is for writing an engine in JavaScript.
import * as core from '@nsi/core';
import type { Seed } from '@nsi/rng';
import { botNamed, gameNamed, type Shelf } from '../games';
import { inCamelCase } from '../names';

interface Settings {
  readonly bots?: Record<string, string>;
  readonly seed?: Seed;
}

export interface Methods {
  /** Every set of keys that can be held together. */
  keySets: typeof core.keySets;
  /** The other player, in a game for two. */
  opponent: typeof core.opponent;
  /** Checks the shape of a save, given as an object or as JSON text. */
  parseSave: typeof core.parseSave;
  /** What two players are called where a game has no names of its own. */
  PLAYER_NAMES: typeof core.PLAYER_NAMES;
  /** The players of a game for two, in order. */
  PLAYERS: typeof core.PLAYERS;
  /** Checks a list of keys held. */
  readKeys: typeof core.readKeys;
  /** The final state of a save. */
  replay: (game: string, save: core.Save) => unknown;
  /** Plays a game. The settings are bots (names by seat), seed and maxSteps. */
  run: (game: string, options?: { seed?: Seed }, settings?: Settings) => object;
}

export function coreMethods(shelf: Shelf): Methods {
  const { keySets, opponent, parseSave, PLAYER_NAMES, PLAYERS, readKeys } = core;
  return {
    ...{ keySets, opponent, parseSave, PLAYER_NAMES, PLAYERS, readKeys },
    replay: (game, save) => core.replay(gameNamed(shelf, game).engine, save),
    run(id, options = {}, settings = {}) {
      const game = gameNamed(shelf, id);
      const seats = Object.entries(settings.bots ?? {});
      const bots = Object.fromEntries(seats.map(([seat, name]) => [seat, botNamed(game, name)]));
      const seed = settings.seed ?? options.seed ?? shelf.drawSeed();
      const given = inCamelCase(options, game.engine.options);
      return core.run(game.engine, given, { ...inCamelCase(settings), bots, seed });
    },
  };
}
