import { GameError, isGameError } from './error';
import { showValue } from './json';
import type { Text } from './locale';
import type { Player } from './player';

/** How a bot lost a game without finishing it. */
export interface Forfeit<P extends number = Player> {
  readonly player: P;
  readonly reason: 'illegal' | 'exception' | 'timeout' | 'memory';
  /** What happened, in a sentence. */
  readonly text: Text;
  /** The move that was refused, if it was `'illegal'`. */
  readonly move?: unknown;
  /** Otherwise, what was thrown. */
  readonly error?: unknown;
}

export function illegalMove(
  player: number,
  move: unknown,
  legal: readonly unknown[],
): Forfeit<number> {
  const [played, allowed] = [showValue(move), showValue(legal.slice(0, 60))];
  const text = {
    fr: `Le coup ${played} n'est pas parmi les coups permis, ${allowed}.`,
    en: `The move ${played} is not among the legal moves, ${allowed}.`,
  };
  return { player, reason: 'illegal', text, move };
}

/** A bot with limits of its own reports them as a `GameError` whose code is the reason. */
export function failure(player: number, error: unknown): Forfeit<number> {
  if (isGameError(error)) {
    const { code, text } = error;
    const reason =
      code === 'illegal' || code === 'timeout' || code === 'memory' ? code : 'exception';
    return { player, reason, text, error };
  }
  const said = error instanceof Error ? String(error) : showValue(error);
  return { player, reason: 'exception', text: { fr: said, en: said }, error };
}

export function tooSlow(milliseconds: number): GameError {
  return new GameError('timeout', {
    fr: `Aucun coup au bout de ${milliseconds} ms.`,
    en: `No move after ${milliseconds} ms.`,
  });
}
