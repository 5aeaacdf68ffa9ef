import { isGameError, type Engine, type GameExtras } from '@nsi/core';
import { describeGame } from '@nsi/games/game';
import { chooseMove, type Answer, type Question } from './choose';

/** In a worker: answers for the bots of a game. */
export function serveBots<E extends Engine>(game: E | GameExtras<E> | Promise<E>): void {
  const described = Promise.resolve(game).then((loaded) => describeGame(loaded as Engine));
  addEventListener('message', ({ data }: MessageEvent<Question>) => {
    void described
      .then((loaded): Answer => ({ move: chooseMove(loaded, data) }))
      .catch((error: unknown): Answer => ({
        fault: String(error),
        refusal: isGameError(error) ? { code: error.code, text: error.text } : undefined,
      }))
      .then((answer) => postMessage(answer));
  });
}
