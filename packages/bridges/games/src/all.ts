// The same list, loaded at once: for a bundle, or where nothing can be awaited.
import type { Engine, GeneratorExports } from '@nsi/core';
import * as folders from './folders?games';
import { describeGame, type Game } from './game';

/** Each game, by id. */
export const games: Readonly<Record<string, Game>> = Object.fromEntries(
  Object.entries(folders.games).map(([id, game]) => [id, describeGame(game as Engine)]),
);

/** Each generator, by id. */
export const generators = folders.generators as Readonly<Record<string, GeneratorExports>>;

/** By id, all that the package of a game or of a generator exports. */
export const modules: Readonly<Record<string, object>> = folders.modules;
