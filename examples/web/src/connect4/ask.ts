import { GameError } from '@nsi/core';
import type { Tasks } from './worker';

const NO_WORKER = {
  fr: "Le robot n'a pas pu démarrer : vérifiez la connexion, puis rechargez la page.",
  en: 'The bot could not start: check the connection, then reload the page.',
};

let worker: Worker | undefined;
let isBusy = false;

/** Drops the question that the worker is on, whose promise then never settles. */
export function stopThinking(): void {
  if (!isBusy) return;
  worker?.terminate();
  worker = undefined;
  isBusy = false;
}

/** Runs one of the worker's tasks. */
export function ask<Task extends keyof Tasks>(
  task: Task,
  ...inputs: Parameters<Tasks[Task]>
): Promise<ReturnType<Tasks[Task]>> {
  stopThinking();
  const thinker = (worker ??= new Worker(new URL('./worker.ts', import.meta.url), {
    type: 'module',
  }));
  isBusy = true;
  thinker.postMessage({ task, inputs });
  return new Promise((resolve, reject) => {
    type Reply = MessageEvent<{ answer: ReturnType<Tasks[Task]>; refusal?: GameError }>;
    thinker.onmessage = ({ data: { answer, refusal } }: Reply) => {
      isBusy = false;
      if (refusal) reject(new GameError(refusal.code, refusal.text));
      else resolve(answer);
    };
    thinker.onerror = () => {
      stopThinking();
      reject(new GameError('no-worker', NO_WORKER));
    };
  });
}
