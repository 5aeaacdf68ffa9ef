// The thread that reads each line, answers it and writes the reply. server.ts only watches it.
import { Console } from 'node:console';
import { Writable } from 'node:stream';
import { parentPort } from 'node:worker_threads';
import { isGameError, type Text } from '@nsi/core';
import { randomSeed } from '@nsi/rng';
import type { CreateServer } from '@nsi/rpc';
import { Input, write } from './pipes';
import { refuse, TOO_LONG } from './refusal';

/** Where the build put this module, for a thread to import. */
export const address = import.meta.url;

export interface Orders {
  readonly serverModule: string;
  readonly firstHandle: number;
  /** The files of the user's own games. */
  readonly games: readonly string[];
  readonly input: SharedArrayBuffer;
  /** The number of the call under way, else 0. Whichever thread clears it gives the reply. */
  readonly call: Int32Array;
  /** Why the last worker was stopped, in the middle of a line that this one must refuse. */
  readonly stopped?: string;
}

/** Why a game's file cannot be served. */
export interface Fault {
  readonly code: string;
  readonly text: Text;
}

export async function work(orders: Orders): Promise<void> {
  // What a game prints must not pass for a reply.
  globalThis.console = new Console(new Writable({ decodeStrings: false, write: toStandardError }));
  const input = new Input(orders.input);
  if (orders.stopped) send(refuse(input.last, orders.stopped));
  try {
    answerAll(input, await start(orders), orders.call);
  } catch (error) {
    if (!isGameError(error)) throw error;
    parentPort?.postMessage({ code: error.code, text: error.text } satisfies Fault);
  }
  process.exit(); // ends this thread alone, whatever timers a game has left
}

async function start(orders: Orders): Promise<(line: string) => string> {
  const games = [];
  for (const path of orders.games) {
    games.push(await (await import('../games/game-file')).loadGameFile(path));
  }
  const source = `data:text/javascript;base64,${Buffer.from(orders.serverModule).toString('base64')}`;
  const { default: createServer } = (await import(source)) as { default: CreateServer };
  return createServer(orders.firstHandle, { games, drawSeed: randomSeed });
}

function answerAll(input: Input, answer: (line: string) => string, call: Int32Array): void {
  let number = 0;
  for (let line = input.take(); line !== undefined; line = input.take()) {
    if (line === '') continue;
    number = (number % 1e9) + 1;
    Atomics.store(call, 0, number);
    const reply = line === null ? TOO_LONG : answer(line);
    if (Atomics.exchange(call, 0, 0) !== number) return;
    send(reply);
  }
}

function send(reply: string): void {
  if (reply !== '') write(1, `${reply}\n`);
}

function toStandardError(text: string, _encoding: string, done: () => void): void {
  write(2, text);
  done();
}
