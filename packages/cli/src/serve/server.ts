import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { GameError } from '@nsi/core';
import { serverModule } from '@nsi/rpc';
import { Input } from './pipes';
import type { Fault, Orders } from './worker';

const MAX_MEGABYTES = 1024;
/** Each worker has its own range, so that a lost match's handle never names another. */
const HANDLES_A_WORKER = 1e9;
const WATCH_MILLISECONDS = 100;

const BOOT = `
const { address, orders } = require('node:worker_threads').workerData;
import(address).then(({ work }) => work(orders));`;

/** Serves until the input ends, in a worker that is replaced when a call takes too much time or memory. */
export async function serve(games: readonly string[], seconds: number): Promise<void> {
  const input = new Input().memory;
  let stopped: string | undefined;
  for (let firstHandle = 1; ; firstHandle += HANDLES_A_WORKER) {
    const call = new Int32Array(new SharedArrayBuffer(4));
    const cause = await watch({ serverModule, firstHandle, games, input, call, stopped }, seconds);
    if (cause === undefined) return;
    stopped = `${cause} The open matches were closed.`;
  }
}

/** Runs one worker to its end, and says why if that came in the middle of a call. */
async function watch(orders: Orders, seconds: number): Promise<string | undefined> {
  const { call } = orders;
  const worker = new Worker(BOOT, {
    eval: true,
    execArgv: [],
    workerData: { address: (await import('./worker')).address, orders },
    resourceLimits: { maxOldGenerationSizeMb: MAX_MEGABYTES },
  });
  const end: { cause?: string; fault?: Fault } = {};
  worker.on('message', (fault: Fault) => (end.fault = fault));

  let seen = { number: 0, since: 0 };
  const timer = setInterval(() => {
    const [number, now] = [Atomics.load(call, 0), performance.now()];
    if (number !== seen.number) seen = { number, since: now };
    if (number === 0 || now - seen.since < seconds * 1000) return;
    if (Atomics.compareExchange(call, 0, number, 0) !== number) return;
    end.cause = `A call has at most ${seconds} s.`;
    void worker.terminate();
  }, WATCH_MILLISECONDS);

  try {
    await once(worker, 'exit');
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ERR_WORKER_OUT_OF_MEMORY') throw error;
    if (Atomics.load(call, 0) === 0 && end.cause === undefined) throw error;
    return `The engines have at most ${MAX_MEGABYTES} MB.`;
  } finally {
    clearInterval(timer);
  }
  if (end.fault) throw new GameError(end.fault.code, end.fault.text);
  return Atomics.load(call, 0) === 0 ? end.cause : 'The game ended its own process.';
}
