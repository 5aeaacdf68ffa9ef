// What runs inside either host: Python, and the orders that it obeys.
import { PRIED, type Ask, type Message, type Trusted } from '../host';
import { Disk } from './disk';
import { Python } from './python';
import { connectService } from './service';
import { openTerminal } from './terminal';

/** Memory never shrinks, so a guest that has grown past this makes way for a new one. */
const MAX_KEPT_BYTES = 96 * 2 ** 20;
const MAX_REPLY_BYTES = 32 * 2 ** 20;
const GATHERING_MILLISECONDS = 20;
const DONE = new Uint8Array(0);
/** How server.py begins the reply that ends a batch. */
const LAST = '{"last"';
const NEWLINE = 10;
const encoder = new TextEncoder();

type Send = (reply: Uint8Array) => void;
type Serve = (message: Message) => Promise<void>;

/** Returns what obeys each message. Once that rejects, the guest must end. */
export function createGuest(send: Send): (message: Message) => Promise<void> {
  let starting: Promise<Python> | undefined;
  let serve: Serve | undefined;
  return async (message) => {
    const { order, files } = message;
    if (order.kind === 'snapshot') {
      send((await Python.start(new Map(files), order.python, true)).snapshot());
    } else if (order.kind === 'start') {
      send(DONE);
      await (starting = Python.start(new Map(files.splice(0)), order.python));
    } else if (order.kind === 'trust' && starting) {
      serve = await prepare(await starting, order.trusted, send);
      send(DONE);
    } else await serve?.(message);
  };
}

async function prepare(python: Python, trusted: Trusted, send: Send): Promise<Serve> {
  const resetService = await connectService(python.files, trusted.service);
  python.trust(trusted.modules);
  const rewindMemory = python.seal();
  const disk = new Disk(python.files);
  let terminal: ReturnType<typeof openTerminal> | undefined;
  let hasPried = false;
  // Sent at once: whatever Python does next, the other side knows.
  python.gate.onPrying = (report) => {
    if (!hasPried) send(encoder.encode(PRIED + report));
    hasPried = true;
  };
  return async ({ order, files, requests }) => {
    for (const [path, bytes] of files) disk.add(`/copy/${path}`, bytes);
    if (order.kind === 'talk') return (terminal ??= openTerminal(python, send))(order);
    if (order.kind === 'ask') {
      answer(python, order, requests, send);
      return;
    }
    if (python.gate.isTainted || python.size > MAX_KEPT_BYTES) throw new Error('Worn out.');
    rewindMemory();
    disk.rewind();
    resetService();
    terminal = undefined;
    hasPried = false;
    send(DONE);
  };
}

function answer(python: Python, { megabytes, gathers }: Ask, requests: string, send: Send): void {
  python.gate.megabytes = megabytes;
  const replies: string[] = [];
  const flush = (): void => send(encoder.encode(replies.splice(0).join('\n')));
  let due = 0;
  for (const request of linesOf(requests)) {
    const reply = python.answer(request);
    if (reply === '' || reply.length > MAX_REPLY_BYTES) throw new Error('Bad reply.');
    replies.push(reply);
    if (reply.startsWith(LAST)) break;
    if (gathers && performance.now() < due) continue;
    flush();
    due = performance.now() + GATHERING_MILLISECONDS;
  }
  if (replies.length > 0) flush();
}

/** Views of one buffer, since making a buffer costs as much as a small call. */
function* linesOf(text: string): Generator<Uint8Array> {
  const bytes = encoder.encode(`${text}\n`);
  for (let start = 0; start < bytes.length;) {
    const end = bytes.indexOf(NEWLINE, start);
    yield bytes.subarray(start, end);
    start = end + 1;
  }
}
