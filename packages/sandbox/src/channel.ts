import { send, spawnChild, type Child } from './spawn';

const MAX_LINE = 32 * 2 ** 20;

/** Why a child is gone: the wall clock, or anything else. */
export type Ending = 'killed' | 'crashed';

/** One child process, and the lines that it answers with. */
export class Channel {
  /** What the child said before it died. */
  complaint = '';
  ending: Ending | undefined;
  private readonly child: Child;
  private readonly closed: Promise<void>;
  private readonly lines: string[] = [];
  private unfinished = '';
  private wake = (): void => undefined;

  constructor(snapshot: Uint8Array, megabytes: number) {
    this.child = spawnChild('serve', megabytes);
    this.child.pipe.setEncoding('utf8').on('data', (text: string) => this.receive(text));
    this.child.stderr?.setEncoding('utf8').on('data', (text: string) => {
      this.complaint = (this.complaint + text).slice(-2000);
    });
    this.child.on('error', (error) => (this.complaint = error.message));
    this.closed = new Promise((resolve) => {
      this.child.on('close', () => {
        this.ending ??= 'crashed';
        this.wake();
        resolve();
      });
    });
    send(this.child, snapshot);
  }

  send(requests: readonly string[]): void {
    send(this.child, Buffer.from(requests.join('\n')));
  }

  /** The next reply, or undefined once the child is gone. A silent child is killed. */
  async next(seconds: number): Promise<string | undefined> {
    if (this.lines.length === 0 && !this.ending) {
      let isWaiting = true;
      // If this process was the slow one, the reply is already in the pipe: look before killing.
      const expire = (): unknown =>
        setImmediate(() => {
          if (isWaiting) void this.end('killed');
        });
      const timer = setTimeout(expire, seconds * 1000);
      await new Promise<void>((resolve) => (this.wake = resolve));
      isWaiting = false;
      clearTimeout(timer);
    }
    return this.lines.shift();
  }

  /** Ends the child, and resolves once it is gone. */
  end(ending: Ending = 'crashed'): Promise<void> {
    this.ending ??= ending;
    this.child.kill('SIGKILL');
    return this.closed;
  }

  private receive(text: string): void {
    const [first, ...rest] = text.split('\n');
    const lines = [this.unfinished + first, ...rest];
    this.unfinished = lines.pop() ?? '';
    if (this.unfinished.length > MAX_LINE) void this.end();
    for (const line of lines) this.lines.push(line);
    if (lines.length > 0) this.wake();
  }
}
