import type { Engine, PlayerOf, StateOf } from './engine';
import type { Text } from './locale';

/** The seats of a game in progress: `[1, 2]`, unless its engine has `players`. */
export function seatsOf<E extends Engine>(engine: E, state: NoInfer<StateOf<E>>): PlayerOf<E>[] {
  const count = engine.players?.(state) ?? 2;
  const seats = [];
  for (let seat = 1; seat <= count; seat++) seats.push(seat);
  return seats;
}

/** What a seat is called: the game's own name for it, or else "Player 3". */
export function playerName(engine: Pick<Engine, 'playerNames'>, player: number): Text {
  const name = engine.playerNames?.[player] ?? { fr: `Joueur ${player}`, en: `Player ${player}` };
  return typeof name === 'string' ? { fr: name, en: name } : name;
}

/** What one player may choose from. */
export function movesOf(engine: Engine, state: unknown, player: number): readonly unknown[] {
  return engine.legalMoves ? engine.legalMoves(state, player) : engine.legalActions(state);
}
