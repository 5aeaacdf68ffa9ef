// Python's memory just after start-up. Restoring it is several times quicker than starting.
import python from '../../python?python';
import { Channel } from './channel';
import type { Host } from './host';

export const START_SECONDS = 300;

export class Snapshot {
  private bytes: Promise<Uint8Array | undefined> | undefined;
  private recent: WeakRef<Uint8Array> | undefined;
  private builder = new AbortController();
  private waiting = 0;

  constructor(private readonly host: Host) {}

  /** Made at most once. Its making stops when nobody waits for it. */
  async get(signal: AbortSignal): Promise<Uint8Array | undefined> {
    signal.throwIfAborted();
    const bytes = (this.bytes ??= this.readOrBuild(this.builder.signal));
    const aborted = new Promise<undefined>((resolve) => {
      signal.addEventListener('abort', () => resolve(undefined));
    });
    this.waiting++;
    const snapshot = await Promise.race([bytes, aborted]).finally(() => this.waiting--);
    if (signal.aborted && this.waiting === 0) {
      this.builder.abort();
      this.builder = new AbortController();
      this.bytes = undefined;
    }
    signal.throwIfAborted();
    return snapshot;
  }

  /** Any failure gives a cold start, which reports the cause if Python cannot start at all. */
  private async readOrBuild(signal: AbortSignal): Promise<Uint8Array | undefined> {
    const recipe = JSON.stringify(python);
    const cached = this.recent?.deref() ?? (await this.host.cache?.read(recipe));
    if (cached) {
      // It can be read again, so its 30 MB are not held on to.
      this.recent = new WeakRef(cached);
      this.bytes = undefined;
      return cached;
    }
    const assets = await this.host.assets();
    if (signal.aborted) return undefined;
    const channel = new Channel(this.host);
    signal.addEventListener('abort', () => void channel.end());
    channel.send({ kind: 'snapshot', python }, Object.entries(assets));
    const snapshot = await channel.next(START_SECONDS);
    await channel.end();
    if (snapshot) await this.host.cache?.write(recipe, snapshot);
    return snapshot;
  }
}
