// The Web Worker: a guest behind `postMessage`. A text is its last words.
import { createGuest } from '../guest/guest';
import type { Message } from '../host';

declare const self: {
  onmessage: (event: { data: Message }) => void;
  postMessage(reply: Uint8Array | string): void;
};

// A view of Python's memory would be posted with all of that memory.
const obey = createGuest((reply) => self.postMessage(reply.slice()));

self.onmessage = ({ data }) => {
  obey(data).catch((error: unknown) => self.postMessage(String(error)));
};
