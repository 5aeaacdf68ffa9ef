import { NAMED_COLOURS, type Drawing } from '@nsi/turtle';
import { drawingOf } from './drawing';
import type { Channel } from './hosts/channel';
import type { Message } from './hosts/host';
import { currentPool } from './hosts/pool';

const MEGABYTES = 512;
/** The longest that a timer can wait. Only whoever is watching ends a program. */
const SECONDS = 2_000_000;
const NOTHING_TRUSTED = { modules: {} };
const decoder = new TextDecoder();

/** A program, and its folder. */
export interface ShellProgram {
  readonly files: Readonly<Record<string, string>>;
  readonly data: Readonly<Record<string, Uint8Array>>;
  /** The file to run: by default, the likeliest. */
  readonly main?: string;
}

/** What a program asked for and cannot have: `browser` is one in which Python can wait. */
export type Need =
  | { readonly kind: 'module'; readonly name: string }
  | { readonly kind: 'events' | 'room' | 'browser' };

/** An error that ended a run or a command, with the calls that led to it, the innermost last. */
export interface Failure {
  readonly message: string;
  readonly frames: readonly { file: string; line: number; name: string }[];
  readonly need?: Need;
}

/** The files that have changed, in base64, and `null` for each that is gone. */
type Written = Readonly<Record<string, string | null>>;

/** What a program does, as it does it. */
export type ShellEvent =
  | { readonly main: string }
  | { readonly text: string }
  | { readonly drawing: Drawing }
  /** It waits for `Shell.answer`. */
  | { readonly asks: true; readonly written: Written }
  /** A command showed nothing, and its value was `None`. */
  | { readonly none: true }
  /** The end of the run, or of the command. */
  | { readonly failure: Failure | null; readonly written: Written }
  /** Python itself is gone. */
  | { readonly crashed: true };

/** A program for someone at the keyboard: the true clock and chance, and no limit on its steps. */
export class Shell {
  private readonly pool = currentPool();
  private readonly closing = new AbortController();
  private channel: Channel | undefined;
  private isBusy = false;

  constructor(private readonly listener: (event: ShellEvent) => void) {}

  /** Runs the program. With a command, loads it as for marking, and runs only that. */
  async start({ files, data, main }: ShellProgram, typed?: string): Promise<void> {
    const channel = await this.pool.take(NOTHING_TRUSTED, this.closing.signal);
    if (this.closing.signal.aborted) return this.pool.giveBack(channel, NOTHING_TRUSTED);
    this.channel = channel;
    const sources = Object.entries(files);
    const onDisk = sources.map(([path, text]) => [path, new TextEncoder().encode(text)] as const);
    const request = { files: sources, colours: Object.keys(NAMED_COLOURS), main, typed };
    return this.talk(request, [...Object.entries(data), ...onDisk]);
  }

  /** Runs a command in what the earlier ones left. */
  enter(typed: string): Promise<void> {
    return this.talk({ typed });
  }

  answer(answer: string): void {
    this.channel?.send({ kind: 'talk', answer });
  }

  /** The listener hears nothing more. */
  async close(): Promise<void> {
    const { channel } = this;
    this.closing.abort();
    this.channel = undefined;
    if (channel) await (this.isBusy ? channel.end() : this.pool.giveBack(channel, NOTHING_TRUSTED));
  }

  private async talk(fields: object, files?: Message['files']): Promise<void> {
    const { channel } = this;
    const request = JSON.stringify({ shell: true, ...fields });
    channel?.send({ kind: 'talk', request, megabytes: MEGABYTES }, files);
    this.isBusy = true;
    // The listener may answer the last event with the next command.
    for (let isOver = false; channel && !isOver;) {
      const event = eventOf(await channel.next(SECONDS));
      if (this.closing.signal.aborted) return;
      if ('crashed' in event) void channel.end();
      isOver = 'failure' in event || 'crashed' in event;
      this.isBusy = !isOver;
      this.listener(event);
    }
  }
}

/** The program can write to the terminal too, so nothing is taken on trust. */
function eventOf(bytes: Uint8Array | undefined): ShellEvent {
  try {
    const event = JSON.parse(decoder.decode(bytes)) as ShellEvent;
    if ('drawing' in event) return { drawing: drawingOf(event.drawing) };
    if (!('failure' in event)) return event;
    const { failure } = event;
    const frames = failure?.frames.map((frame) => ({ ...frame })) ?? [];
    return { ...event, failure: failure && { ...failure, frames } };
  } catch {
    return { crashed: true };
  }
}
