import { GameError } from '@nsi/core';
import python from '../../python?python';
import { Channel } from './channel';
import type { Host, Trusted } from './host';
import { Snapshot, START_SECONDS } from './snapshot';

const REWIND_SECONDS = 30;

/** Keeps Python warm: a guest serves copy after copy, and is rewound in between. */
export class Pool {
  private readonly snapshot: Snapshot;
  /** Oldest first, each with the trusted code that it holds. */
  private idle: { channel: Channel; trusted: Trusted }[] = [];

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
    return this.start(trusted, signal);
  }

  /** Takes back a guest that owes no reply. One that cannot be rewound ends by itself. */
  async giveBack(channel: Channel, trusted: Trusted): Promise<void> {
    if (!channel.ending) channel.send({ kind: 'rewind' });
    const reply = await channel.next(REWIND_SECONDS);
    if (reply?.length !== 0) return channel.end();
    channel.setIdle(true);
    this.idle.push({ channel, trusted });
  }

  private async start(trusted: Trusted, signal: AbortSignal): Promise<Channel> {
    let complaint = '';
    for (const snapshot of new Set([await this.snapshot.get(signal), undefined])) {
      const files = Object.entries({
        ...(await this.host.assets()),
        ...(snapshot && { snapshot }),
      });
      signal.throwIfAborted();
      const channel = new Channel(this.host);
      const abort = (): void => void channel.end();
      signal.addEventListener('abort', abort);
      channel.send({ kind: 'start', python, trusted }, files);
      const isReady = await channel.next(START_SECONDS);
      signal.removeEventListener('abort', abort);
      if (isReady) return channel;
      complaint = channel.complaint;
    }
    signal.throwIfAborted();
    throw cannotStart(complaint);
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

export function currentPool(): Pool {
  if (!pool) throw new Error('Python has nowhere to run: call useWorkers(assets) first.');
  return pool;
}
