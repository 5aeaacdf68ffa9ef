import { Worker } from 'node:worker_threads';
import { isRecord } from '@nsi/core';
import { serverModule } from '@nsi/rpc';
import { MAX_LINE_MEGABYTES } from './lines';

const MAX_MEGABYTES = 1024;
/** Each worker has its own range, so that a lost match's handle never names another. */
const HANDLES_A_WORKER = 1e9;

const INVALID_REQUEST = -32600;
const LIMIT_REACHED = -32000;

const WORKER = `
const { parentPort, workerData: { text, firstHandle } } = require('node:worker_threads');
import('data:text/javascript;base64,' + Buffer.from(text).toString('base64')).then((module) => {
  const answer = module.default(firstHandle);
  parentPort.on('message', (line) => parentPort.postMessage(answer(line)));
});`;

/** The engines in a worker, which is replaced when a call takes too much time or memory. */
export class Server {
  private started = 0;
  private worker: Worker;
  private settle: (reply: string | Error) => void = () => undefined;

  constructor(private readonly seconds: number) {
    this.worker = this.start();
  }

  /** One line at a time. Null stands for a line that was too long to read. */
  async answer(line: string | null): Promise<string> {
    if (line === null) {
      const message = `Invalid request: a line holds at most ${MAX_LINE_MEGABYTES} MB.`;
      return JSON.stringify(failure(null, INVALID_REQUEST, message));
    }
    const timer = setTimeout(
      () => this.settle(new Error(`A call has at most ${this.seconds} s.`)),
      this.seconds * 1000,
    );
    const reply = await new Promise<string | Error>((resolve) => {
      this.settle = resolve;
      this.worker.postMessage(line);
    });
    clearTimeout(timer);
    if (typeof reply === 'string') return reply;
    await this.close();
    this.worker = this.start();
    return refuse(line, `${reply.message} The open matches were closed.`);
  }

  async close(): Promise<void> {
    await this.worker.terminate();
  }

  private start(): Worker {
    return new Worker(WORKER, {
      eval: true,
      execArgv: [],
      workerData: { text: serverModule, firstHandle: 1 + HANDLES_A_WORKER * this.started++ },
      resourceLimits: { maxOldGenerationSizeMb: MAX_MEGABYTES },
    })
      .on('message', (reply: string) => this.settle(reply))
      .on('error', (error: NodeJS.ErrnoException) => {
        const isFull = error.code === 'ERR_WORKER_OUT_OF_MEMORY';
        this.settle(isFull ? new Error(`The engines have at most ${MAX_MEGABYTES} MB.`) : error);
      });
  }
}

/** The same error for each request of a line that awaits a reply. */
function refuse(line: string, message: string): string {
  const sent = parse(line);
  const replies = [sent]
    .flat()
    .flatMap((request) => (isRecord(request) && 'id' in request ? [request.id] : []))
    .map((id) => failure(typeof id === 'object' ? null : id, LIMIT_REACHED, message));
  return replies.length === 0 ? '' : JSON.stringify(Array.isArray(sent) ? replies : replies[0]);
}

function parse(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    return { id: null };
  }
}

function failure(id: unknown, code: number, message: string): object {
  return { jsonrpc: '2.0', id, error: { code, message } };
}
