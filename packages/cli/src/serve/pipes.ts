// Standard input and output, used synchronously: waking an event loop costs more than a move.
import { readSync, writeSync } from 'node:fs';

export const MAX_LINE_MEGABYTES = 64;

const CAPACITY = MAX_LINE_MEGABYTES * 2 ** 20 + 1;
const CHUNK = 2 ** 16;
const NEWLINE = 0x0a;
/** Places in the buffer: the line last taken, what follows it, and the end of what was read. */
const [LAST, NEXT, END] = [0, 1, 2];
const HEADER = 3 * Int32Array.BYTES_PER_ELEMENT;

/** The lines of standard input. What was read ahead is in shared memory, and outlives a worker. */
export class Input {
  private readonly places: Int32Array;
  private readonly bytes: Buffer;

  constructor(readonly memory = new SharedArrayBuffer(HEADER + CAPACITY)) {
    this.places = new Int32Array(memory, 0, 3);
    this.bytes = Buffer.from(memory, HEADER);
  }

  /** The line last taken, trimmed. */
  get last(): string {
    return this.bytes.toString('utf8', this.places[LAST], this.places[NEXT]).trim();
  }

  /** Waits for a line. Null stands for one past the limit, and undefined for the end. */
  take(): string | null | undefined {
    const { places, bytes } = this;
    let isTooLong = false;
    let newline = this.newlineFrom(places[NEXT]);
    while (newline === -1) {
      if (places[NEXT] > 0) bytes.copyWithin(0, places[NEXT], places[END]);
      places[END] -= places[NEXT];
      places[NEXT] = 0;
      if (places[END] === CAPACITY) [isTooLong, places[END]] = [true, 0];
      const from = places[END];
      const count = read(bytes, from, Math.min(CHUNK, CAPACITY - from));
      if (count === 0 && from === 0 && !isTooLong) return undefined;
      places[END] += count;
      newline = count === 0 ? from - 1 : this.newlineFrom(from);
      if (count === 0) break;
    }
    places[LAST] = places[NEXT];
    places[NEXT] = newline + 1;
    return isTooLong ? null : this.last;
  }

  private newlineFrom(from: number): number {
    const end = this.places[END];
    for (let at = from; at < end; at++) if (this.bytes[at] === NEWLINE) return at;
    return -1;
  }
}

function read(bytes: Buffer, offset: number, length: number): number {
  try {
    return patiently(() => readSync(0, bytes, offset, length, null));
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EOF') return 0; // a closed pipe, on Windows
    throw error;
  }
}

export function write(descriptor: 1 | 2, text: string): void {
  const bytes = Buffer.from(text);
  for (let done = 0; done < bytes.length;) {
    done += patiently(() => writeSync(descriptor, bytes, done));
  }
}

const NEVER_WOKEN = new Int32Array(new SharedArrayBuffer(4));

/** A pipe may have been set not to block, by Node or by whoever shares it. */
function patiently(transfer: () => number): number {
  for (;;) {
    try {
      return transfer();
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EAGAIN') throw error;
      Atomics.wait(NEVER_WOKEN, 0, 0, 1);
    }
  }
}
