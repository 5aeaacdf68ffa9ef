import { PRIED, type Host, type Link, type Message, type Order } from './host';

const GRACE_MILLISECONDS = 50;

/** Why a guest is gone: the wall clock, or anything else. */
export type Ending = 'killed' | 'crashed';

/** One guest, and its replies in order. */
export class Channel {
  /** What the guest said before it died. */
  complaint = '';
  ending: Ending | undefined;
  /** Hears the guest's reports of prying, which are no replies. */
  onPrying: (report: string) => void = () => undefined;
  private readonly link: Link;
  private readonly closed: Promise<void>;
  private readonly replies: Uint8Array[] = [];
  private wake = (): void => undefined;

  constructor(host: Host) {
    let close: () => void;
    this.closed = new Promise((resolve) => (close = resolve));
    this.link = host.start({
      onReply: (reply) => {
        if (reply[0] === PRIED.charCodeAt(0)) {
          this.onPrying(new TextDecoder().decode(reply.subarray(1)));
          return;
        }
        this.replies.push(reply);
        this.wake();
      },
      onEnd: (complaint) => {
        this.complaint = complaint;
        this.ending ??= 'crashed';
        this.wake();
        close();
      },
    });
  }

  send(order: Order, files: Message['files'] = [], requests = ''): void {
    this.link.send({ order, files, requests });
  }

  /** The next reply, or undefined once the guest is gone. A silent guest is killed. */
  async next(seconds: number): Promise<Uint8Array | undefined> {
    if (this.replies.length === 0 && !this.ending) {
      // If this side was the slow one, the reply is already on its way: look before killing.
      let timer = setTimeout(() => {
        timer = setTimeout(() => void this.end('killed'), GRACE_MILLISECONDS);
      }, seconds * 1000);
      await new Promise<void>((resolve) => (this.wake = resolve));
      clearTimeout(timer);
    }
    return this.replies.shift();
  }

  setIdle(isIdle: boolean): void {
    this.link.setIdle?.(isIdle);
  }

  /** Ends the guest, and resolves once it is gone. */
  end(ending: Ending = 'crashed'): Promise<void> {
    this.ending ??= ending;
    this.link.kill();
    return this.closed;
  }
}
