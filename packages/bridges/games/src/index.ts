import type { Engine, GeneratorExports } from '@nsi/core';
import * as folders from './folders?lazy-games';
import { describeGame, type Game } from './game';

export { coverOf } from './cover';
export { describeGame, type Game };

/** By id, what loads each game. Nothing of a game is read before. */
export const games: Readonly<Record<string, () => Promise<Game>>> = Object.fromEntries(
  Object.entries(folders.games).map(([id, load]) => [
    id,
    async () => describeGame((await load()) as Engine),
  ]),
);

/** By id, what loads each generator. */
export const generators = folders.generators as Readonly<
  Record<string, () => Promise<GeneratorExports>>
>;
