import type { Engine, GameExtras, GeneratorExports } from '@nsi/core';
import { describeGame, type Game } from '@nsi/games/game';
import { workerOn } from './bots/ask';
import { NsiGame } from './element';

/** How a game is registered. Without `worker` or `source`, its bots think on the page's thread. */
export interface Registration {
  /** What the `game` attribute says. It is a game's own `id` unless given, and a generator needs one. */
  readonly id?: string;
  /** Starts a worker that calls `serveBots(game)`. */
  readonly worker?: () => Worker;
  /** Or else JavaScript that gives the game, or a promise of it, in a worker. */
  readonly source?: string;
}

/** Lets `<nsi-game>` play a game or show a generator. It does nothing on a server. */
export function register<E extends Engine>(
  given: E | GameExtras<E> | Game | GeneratorExports<never>,
  registration: Registration = {},
): void {
  const game = 'engine' in given ? given.engine : given;
  const { id = (game as Engine).id, source, worker } = registration;
  if (typeof customElements === 'undefined') return;
  if (!customElements.get('nsi-game')) customElements.define('nsi-game', NsiGame);
  // Each classic script brings the element: the first one defines it, and takes the others' games.
  const defined = customElements.get('nsi-game') as typeof NsiGame;
  if (!('step' in game)) {
    defined.add(id, { generator: game as GeneratorExports });
    return;
  }
  const start = worker ?? (source === undefined ? undefined : () => workerOn(source));
  defined.add(id, { game: describeGame(game), worker: start });
}
