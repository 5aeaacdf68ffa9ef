import { GameError } from '@nsi/core';
import python from '../../python?python';
import { Channel } from './channel';
import type { Host, Trusted } from './host';
import { Snapshot, START_SECONDS } from './snapshot';

const REWIND_SECONDS = 30;
/** Enough to hand Python its files, but not to make the snapshot, which is not waited for. */
const FEEDING_MILLISECONDS = 200;

/** A Python on its way up, with no trusted code yet. */
interface Launch {
  /** Resolves once it has its files. */
  readonly fed: Promise<Channel>;
  readonly stop: AbortController;
}

/** Keeps Python warm: a guest serves copy after copy, and is rewound in between. */
export class Pool {
  private readonly snapshot: Snapshot;
  /** Oldest first, each with the trusted code that it holds. */
  private idle: { channel: Channel; trusted: Trusted }[] = [];
  private readonly spares: Launch[] = [];

  constructor(private readonly host: Host) {
    this.snapshot = new Snapshot(host);
  }

  /** A guest that holds no copy. */
  async take(trusted: Trusted, signal: AbortSignal): Promise<Channel> {
    this.idle = this.idle.filter(({ channel }) => !channel.ending);
    const index = this.idle.findLastIndex((entry) => isSame(entry.trusted, trusted));
    if (index >= 0) {
      const [{ channel }] = this.idle.splice(index, 1);
      channel.setIdle(false);
      return channel;
    }
    // The new guest replaces an old one. The last is spared, for callers that alternate.
    if (this.idle.length > 1) void this.idle.shift()?.channel.end();
    return this.fresh(trusted, signal);
  }

  async warmUp(count: number): Promise<() => void> {
    while (this.idle.length + this.spares.length < count) this.spares.push(this.launch(false));
    // Their files go down a pipe, which stalls once this thread is busy.
    await new Promise((resolve) => {
      const timer = setTimeout(resolve, FEEDING_MILLISECONDS);
      void Promise.allSettled(this.spares.map(({ fed }) => fed)).then((ends) => {
        clearTimeout(timer);
        resolve(ends);
      });
    });
    return () => this.spares.splice(0).forEach(({ stop }) => stop.abort());
  }

  /** Takes back a guest that owes no reply. One that cannot be rewound ends by itself. */
  async giveBack(channel: Channel, trusted: Trusted): Promise<void> {
    if (!channel.ending) channel.send({ kind: 'rewind' });
    const reply = await channel.next(REWIND_SECONDS);
    if (reply?.length !== 0) return channel.end();
    channel.setIdle(true);
    this.idle.push({ channel, trusted });
  }

  /** From the snapshot, or failing that from cold. */
  private async fresh(trusted: Trusted, signal: AbortSignal): Promise<Channel> {
    let complaint = '';
    for (const isCold of [false, true]) {
      signal.throwIfAborted();
      const { fed, stop } = (isCold ? undefined : this.spares.shift()) ?? this.launch(isCold);
      const abort = (): void => stop.abort(signal.reason);
      signal.addEventListener('abort', abort);
      try {
        const channel = await fed;
        if (!channel.ending) channel.send({ kind: 'trust', trusted });
        if (await channel.next(START_SECONDS)) return channel;
        complaint = channel.complaint;
      } finally {
        signal.removeEventListener('abort', abort);
      }
    }
    signal.throwIfAborted();
    throw cannotStart(complaint);
  }

  private launch(isCold: boolean): Launch {
    const stop = new AbortController();
    return { fed: this.feed(isCold, stop.signal), stop };
  }

  private async feed(isCold: boolean, signal: AbortSignal): Promise<Channel> {
    // First, so that the guest boots while its files are read.
    const channel = new Channel(this.host);
    signal.addEventListener('abort', () => void channel.end());
    try {
      const snapshot = isCold ? undefined : await this.snapshot.get(signal);
      const files = { ...(await this.host.assets()), ...(snapshot && { snapshot }) };
      channel.send({ kind: 'start', python }, Object.entries(files));
    } catch (error) {
      await channel.end();
      throw error;
    }
    await channel.next(START_SECONDS);
    return channel;
  }
}

function cannotStart(complaint: string): GameError {
  const lines = complaint.split('\n').filter((line) => /\w/.test(line));
  const cause = (lines.find((line) => /error/i.test(line)) ?? lines.at(0) ?? '').trim();
  const text = /memory|alloc|OOM|thread/i.test(complaint)
    ? {
        fr: 'Python ne peut pas démarrer, faute de mémoire. WebAssembly réserve plus de 10 Go d’adresses, sans les occuper : levez toute limite « ulimit -v ».',
        en: 'Python cannot start, for lack of memory. WebAssembly reserves over 10 GB of addresses, without filling them: lift any "ulimit -v".',
      }
    : { fr: `Python ne peut pas démarrer. ${cause}`, en: `Python cannot start. ${cause}` };
  return new GameError('cannot-start', text, { complaint });
}

function isSame(a: Trusted, b: Trusted): boolean {
  return a.service === b.service && JSON.stringify(a.modules) === JSON.stringify(b.modules);
}

let pool: Pool | undefined;

/** Chooses where the sandboxes that open from now on run. */
export function useHost(host: Host): void {
  pool = new Pool(host);
}

/**
 * Has so many Pythons start for the next sandboxes, while the caller does something else. Resolves
 * to what ends those that no sandbox has taken: until then they keep the process alive.
 */
export const warmUp = (count = 1): Promise<() => void> => currentPool().warmUp(count);

export function currentPool(): Pool {
  if (!pool) throw new Error('Python has nowhere to run: call useWorkers(assets) first.');
  return pool;
}
