// The child process: a guest at the end of a pipe.
import { readSync, writeSync } from 'node:fs';
import { Worker } from 'node:worker_threads';
import { createGuest } from '../guest/guest';
import type { Message, Order } from '../host';
import { HEADER_BYTES, headerOf } from './frames';

// Not standard input and output, which Node makes non-blocking as soon as anything touches them.
const PIPE = 4;

// The parent never writes to descriptor 3, so reading it returns only when the parent is gone.
// This thread then ends the child, even if Python is stuck in a loop.
const WATCHDOG = `try { require('node:fs').readSync(3, new Uint8Array(1)); }
  finally { process.kill(process.pid, 'SIGKILL'); }`;
new Worker(WATCHDOG, { eval: true, execArgv: [] });

// An ordinary exit would wait for the watchdog.
const die = process.kill.bind(process, process.pid, 'SIGKILL');
process.on('uncaughtException', (error) => {
  writeSync(2, String(error));
  die();
});

function read(size: number): Buffer {
  const bytes = Buffer.allocUnsafeSlow(size);
  for (let done = 0; done < size;) {
    const count = readSync(PIPE, bytes, done, size - done, null);
    if (count === 0) die();
    done += count;
  }
  return bytes;
}

const readFrame = (): Buffer => read(read(HEADER_BYTES).readUInt32BE());

function readMessage(): Message {
  const { order, names } = JSON.parse(readFrame().toString()) as { order: Order; names: string[] };
  return {
    order,
    requests: readFrame().toString(),
    files: names.map((name) => [name, readFrame()]),
  };
}

function send(reply: Uint8Array): void {
  const bytes = Buffer.concat([headerOf(reply), reply]);
  for (let done = 0; done < bytes.length;) done += writeSync(PIPE, bytes, done);
}

// Pyodide is told that it runs in a Web Worker, so it takes none of Node's powers.
// eslint-disable-next-line @typescript-eslint/no-extraneous-class
class WorkerGlobalScope {}
Reflect.deleteProperty(globalThis, 'process');
Object.assign(globalThis, { WorkerGlobalScope, self: new WorkerGlobalScope(), location: 'nsi:/' });

const obey = createGuest(send);
for (;;) await obey(readMessage());
