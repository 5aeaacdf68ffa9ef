import { GameError } from '@nsi/core';
import type { Game } from '@nsi/games/game';
import { chooseMove, type Answer, type Question } from './choose';
import server from './serve?global';

/** A worker made of text, since a page at a `file:` address may load none from a file. */
export function workerOn(source: string): Worker {
  const script = new Blob([`${server}\nnsi.serveBots(${source})`], { type: 'text/javascript' });
  const address = URL.createObjectURL(script);
  const worker = new Worker(address);
  worker.addEventListener('message', () => URL.revokeObjectURL(address), { once: true });
  return worker;
}

export interface Thinker {
  ask(question: Question): Promise<unknown>;
  /** Gives up the question at hand, whose promise never settles. */
  interrupt(): void;
  close(): void;
}

export function createThinker(game: Game, start?: () => Worker): Thinker {
  let worker: Worker | undefined;
  let isBusy = false;

  function close(): void {
    worker?.terminate();
    worker = undefined;
    isBusy = false;
  }

  function ask(question: Question): Promise<unknown> {
    return new Promise((resolve, reject) => {
      if (!start) {
        resolve(chooseMove(game, question));
        return;
      }
      worker ??= start();
      isBusy = true;
      worker.onmessage = ({ data }: MessageEvent<Answer>) => {
        isBusy = false;
        if ('move' in data) resolve(data.move);
        else if (data.refusal) reject(new GameError(data.refusal.code, data.refusal.text));
        else reject(new Error(data.fault));
      };
      worker.onerror = ({ message }) => {
        close();
        reject(new Error(message || 'Worker'));
      };
      worker.postMessage(question);
    });
  }

  return { ask, close, interrupt: () => (isBusy ? close() : undefined) };
}
