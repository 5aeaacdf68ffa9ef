import { once } from 'node:events';
import { createInterface, type Interface } from 'node:readline';
import { Writable, type Readable } from 'node:stream';
import { styleText } from 'node:util';
import { localise, type Locale, type Text } from '@nsi/core';

/** The part of `process` that the command uses, which tests replace. */
export interface Streams {
  readonly stdin: Readable & { isTTY?: boolean; setRawMode?: (isRaw: boolean) => unknown };
  readonly stdout: Writable & { isTTY?: boolean };
  readonly stderr: Writable & { isTTY?: boolean };
  readonly env: NodeJS.ProcessEnv;
}

type Style = Parameters<typeof styleText>[0];

/** Speaks to the user in their language: results on standard output, the rest on standard error. */
export class Terminal {
  /** The exit status, for a command that goes on after a fault. */
  status = 0;
  private reader?: { readonly editor: Interface; readonly lines: AsyncIterator<string, undefined> };
  private isMuted = false;
  private hasEnded = false;

  constructor(
    readonly streams: Streams,
    readonly locale: Locale,
  ) {}

  /** Whether the output goes to a screen, where it can be redrawn. */
  get isScreen(): boolean {
    return this.streams.stdout.isTTY === true && this.streams.env.TERM !== 'dumb';
  }

  text(text: Text | string): string {
    return typeof text === 'string' ? text : localise(text, this.locale);
  }

  /** `text` for two short strings, as in a flag's help. */
  readonly say = (fr: string, en: string): string => this.text({ fr, en });

  print(text: Text | string = ''): void {
    this.streams.stdout.write(`${this.text(text)}\n`);
  }

  note(text: Text | string): void {
    this.streams.stderr.write(`${this.text(text)}\n`);
  }

  /** Waits for a slow reader, so that a long output does not pile up in memory. */
  async flush(): Promise<void> {
    if (this.streams.stdout.writableNeedDrain) await once(this.streams.stdout, 'drain');
  }

  /** Colours a text, on a screen and unless `NO_COLOR` is set. */
  style(style: Style, text: string): string {
    const isPlain = !this.isScreen || Boolean(this.streams.env.NO_COLOR);
    return isPlain ? text : styleText(style, text, { validateStream: false });
  }

  /** The next line typed, trimmed, or null once the input has ended. */
  async ask(question: Text, { hidden = false } = {}): Promise<string | null> {
    const { editor, lines } = (this.reader ??= this.openReader());
    const prompt = `${this.text(question)} `;
    if (this.hasEnded) {
      this.streams.stdout.write(prompt);
    } else {
      editor.setPrompt(prompt);
      editor.prompt();
    }
    this.isMuted = hidden;
    const { value } = await lines.next();
    this.isMuted = false;
    if (hidden || !editor.terminal || value === undefined) this.print();
    return value?.trim() ?? null;
  }

  /** Lets go of the input. A later question takes it again. */
  close(): void {
    this.reader?.editor.close();
    this.reader = undefined;
  }

  private openReader(): NonNullable<Terminal['reader']> {
    const { stdin, stdout } = this.streams;
    const output = new Writable({
      write: (chunk: Buffer, _encoding, done) => {
        if (!this.isMuted) stdout.write(chunk);
        done();
      },
    });
    // No history, or the up arrow would show the other player a secret.
    const editor = createInterface({ input: stdin, output, terminal: stdin.isTTY, historySize: 0 });
    this.hasEnded = false;
    editor.once('close', () => (this.hasEnded = true));
    return { editor, lines: editor[Symbol.asyncIterator]() };
  }
}
