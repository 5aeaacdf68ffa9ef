// The rest of the package is for writing an engine in JavaScript.
import * as core from '@nsi/core';
import { botNamed, engineNamed } from '../games';

export { keySets, opponent, parseSave, PLAYER_NAMES, PLAYERS, readKeys } from '@nsi/core';

/** The final state of a save. */
export const replay = (game: string, save: core.Save): unknown =>
  core.replay(engineNamed(game), save);

/** Plays a game. The settings are bots (names by seat), seed and maxSteps. */
export function run(
  game: string,
  options = {},
  settings: { bots?: Record<string, string> } = {},
): object {
  const seats = Object.entries(settings.bots ?? {});
  const bots = Object.fromEntries(seats.map(([seat, name]) => [seat, botNamed(game, name)]));
  return core.run(engineNamed(game), options, { ...settings, bots });
}
