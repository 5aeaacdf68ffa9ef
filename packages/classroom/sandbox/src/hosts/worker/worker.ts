// The Web Worker: a guest behind `postMessage`. A text is its last words.
import { createGuest } from '../guest/guest';
import type { Message } from '../host';

declare const self: {
  onmessage: (event: { data: Message }) => void;
  postMessage(reply: Uint8Array | string): void;
};

const obey = createGuest((reply) => self.postMessage(reply));

self.onmessage = ({ data }) => {
  obey(data).catch((error: unknown) => self.postMessage(String(error)));
};
