// The device behind _runtime/terminal.py. A page at a file: address has no shared memory, so Python
// waits for an answer by WebAssembly's promise integration, where the browser has it.
import type { Talk } from '../host';
import type { Python } from './python';
import { addDevice } from './service';

const DEVICE = 201 << 8;
const encoder = new TextEncoder();

type Send = (reply: Uint8Array) => void;

/** Returns what obeys each `Talk`. The last message of a request is its reply. */
export function openTerminal(python: Python, send: Send): (order: Talk) => Promise<void> {
  const { gate } = python;
  const say = (line: string): void => send(encoder.encode(line));
  const offer = addDevice(python.files, '/dev/terminal', DEVICE, say);
  let resume: (() => void) | undefined;
  gate.pause = () => new Promise((resolve) => (resume = resolve));
  return async (order) => {
    if ('answer' in order) {
      offer(`${order.answer}\n`);
      resume?.();
      return;
    }
    gate.megabytes = order.megabytes;
    gate.clock.isTrue = true;
    const reply = await python.answerInTime(encoder.encode(order.request));
    gate.clock.isTrue = false;
    say(reply);
  };
}
