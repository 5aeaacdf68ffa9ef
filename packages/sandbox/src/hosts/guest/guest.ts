// What runs inside either host: Python, and the orders that it obeys.
import type { Message, Order } from '../host';
import { Disk } from './disk';
import { Python } from './python';
import { connectService } from './service';

/** Memory never shrinks, so a guest that has grown past this makes way for a new one. */
const MAX_KEPT_BYTES = 96 * 2 ** 20;
const MAX_REPLY_BYTES = 32 * 2 ** 20;
const DONE = new Uint8Array(0);
/** How server.py begins the reply that ends a batch. */
const LAST = new TextEncoder().encode('{"last"');

type Reply = (bytes: Uint8Array) => void;

/** Returns what obeys each message. Once that rejects, the guest must end. */
export function createGuest(reply: Reply): (message: Message) => Promise<void> {
  let serve: ((message: Message) => void) | undefined;
  return async (message) => {
    if (serve) serve(message);
    else serve = await start(message, reply);
  };
}

async function start({ order, files }: Message, reply: Reply): Promise<(next: Message) => void> {
  if (order.kind !== 'start' && order.kind !== 'snapshot')
    throw new Error('Python is not started.');
  const python = await Python.start(new Map(files), order.python, order.kind === 'snapshot');
  if (order.kind === 'snapshot') {
    reply(python.snapshot());
    return () => undefined;
  }
  const serve = await prepare(python, order, reply);
  reply(DONE);
  return serve;
}

async function prepare(
  python: Python,
  { trusted }: Extract<Order, { kind: 'start' }>,
  reply: Reply,
): Promise<(message: Message) => void> {
  const resetService = await connectService(python.files, trusted.service);
  python.trust(trusted.modules);
  const rewindMemory = python.seal();
  const disk = new Disk(python.files);
  return ({ order, files }) => {
    if (order.kind === 'ask') {
      python.gate.megabytes = order.megabytes;
      for (const [path, bytes] of files) disk.add(`/copy/${path}`, bytes);
      for (const request of order.requests) {
        const answer = python.answer(request);
        if (answer.length === 0 || answer.length > MAX_REPLY_BYTES) throw new Error('Bad reply.');
        reply(answer);
        if (LAST.every((byte, index) => answer[index] === byte)) break;
      }
    } else {
      if (python.gate.isTainted || python.size > MAX_KEPT_BYTES) throw new Error('Worn out.');
      rewindMemory();
      disk.rewind();
      resetService();
      reply(DONE);
    }
  };
}
