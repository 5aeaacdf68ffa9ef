// One program at the console: its Python, and what it has shown.
import { fromBase64 } from '@exodus/bytes/base64.js';
import type { Copy } from '@nsi/grader';
import { Shell, type ShellEvent } from '@nsi/sandbox';
import { signal } from '@preact/signals';
import { explain, t } from '../language';
import { withEntry, withPrinted, type Entry } from './transcript';

interface Program extends Pick<Copy, 'files' | 'data'> {
  /** The file to run: by default, the likeliest. */
  readonly main?: string;
}

type Drawing = Extract<ShellEvent, { drawing: unknown }>['drawing'];

const REFRESH_MILLISECONDS = 40;

export class Session {
  readonly state = signal<'idle' | 'running' | 'asking'>('idle');
  readonly entries = signal<readonly Entry[]>([]);
  readonly drawing = signal<Drawing | undefined>(undefined);
  /** The files that the program has written, in base64. Its next run finds them. */
  readonly written = signal<Readonly<Record<string, string | null>>>({});
  /** The sources that Python holds. */
  readonly loaded = signal<Program['files'] | undefined>(undefined);
  private shell: Shell | undefined;
  private printed = '';
  /** What was typed while Python was at work. As in a terminal, it waits for its turn. */
  private ahead: string[] = [];
  /** Whether the program itself is at work, and not a command. */
  private isRun = false;
  private timer: ReturnType<typeof setTimeout> | undefined;

  /** `given` finds the exercise's own modules and data, in base64. */
  constructor(
    readonly program: () => Program,
    private readonly given: () => Promise<Program['data']>,
  ) {}

  run(main = this.program().main): void {
    this.clear();
    this.isRun = true;
    this.start(main);
  }

  /** An answer to `input()`, or a command. */
  enter(text: string): void {
    if (this.state.value === 'running') {
      this.ahead.push(text);
      return;
    }
    if (this.state.value === 'asking') {
      this.add({ kind: 'typed', text: `${text}\n` });
      this.state.value = 'running';
      this.shell?.answer(text);
      return;
    }
    if (!this.shell) {
      this.note(
        t('Fonctions chargées, sans lancer le programme.', 'Functions loaded, with no run.'),
      );
    }
    const last = this.entries.value.at(-1);
    const newLine = last?.kind === 'printed' && /[^\n]$/.test(last.text) ? '\n' : '';
    this.add({ kind: 'typed', text: `${newLine}>>> ${text.replaceAll('\n', '\n... ')}\n` });
    this.state.value = 'running';
    this.isRun = false;
    if (this.shell) void this.shell.enter(text);
    else this.start(this.program().main, text);
  }

  /** Runs a failing case from a fresh start, showing the result in place of asserting it. */
  tryAgain(test: string): void {
    this.clear();
    this.enter(test.trim().replace(/(?<=^|\n)assert (\w[\w.]*\(.*\)) (==|is) .*$/, '$1'));
  }

  stop(): void {
    this.end();
    this.note(t('Programme arrêté.', 'Program stopped.'));
  }

  clear(): void {
    this.end();
    this.printed = '';
    this.entries.value = [];
    this.drawing.value = undefined;
  }

  /** Leaves nothing for the next person. */
  forget(): void {
    this.clear();
    this.written.value = {};
  }

  /** What lies beside the program. A given file that it has spoilt is whole again. */
  async folder(): Promise<Record<string, Uint8Array>> {
    const given = await this.given();
    const all = Object.entries({ ...this.written.value, ...this.program().data, ...given });
    return Object.fromEntries(
      all.flatMap(([path, text]) => (text === null ? [] : [[path, fromBase64(text)]])),
    );
  }

  private start(main: string | undefined, typed?: string): void {
    const { files } = this.program();
    const shell = new Shell((event) => this.hear(event));
    this.shell = shell;
    this.loaded.value = files;
    this.state.value = 'running';
    const started = this.folder().then((data) => shell.start({ files, data, main }, typed));
    started.catch((error: unknown) => {
      if (this.shell === shell) this.fail(explain(error));
    });
  }

  private hear(event: ShellEvent): void {
    if ('written' in event) this.written.value = { ...this.written.value, ...event.written };
    if ('text' in event) {
      this.printed += event.text;
      this.timer ??= setTimeout(() => this.refresh(), REFRESH_MILLISECONDS);
    } else if ('drawing' in event) this.drawing.value = event.drawing;
    else if ('main' in event) this.note(`python ${event.main}`);
    else if ('none' in event) this.note('None');
    else if ('crashed' in event) {
      this.fail(
        t(
          'Python s’est arrêté : le programme a sans doute épuisé la mémoire ou la pile d’appels.',
          'Python has stopped: the program has probably used up the memory or the call stack.',
        ),
      );
    } else if ('asks' in event) this.listen('asking');
    else {
      if (event.failure) this.add({ kind: 'failure', failure: event.failure });
      else if (this.isRun) {
        this.note(
          t('Programme terminé. Essayez un appel ci-dessous.', 'Program ended. Try a call below.'),
        );
      }
      // A program that cannot run here still has functions to try.
      if (event.failure?.need) this.end();
      this.listen('idle');
    }
  }

  private listen(state: 'idle' | 'asking'): void {
    this.refresh();
    this.state.value = state;
    const next = this.ahead.shift();
    if (next !== undefined) this.enter(next);
  }

  private end(): void {
    void this.shell?.close();
    this.shell = this.loaded.value = undefined;
    this.ahead = [];
    this.state.value = 'idle';
  }

  private fail(message: string): void {
    this.end();
    this.add({ kind: 'failure', failure: { message, frames: [] } });
  }

  private note(text: string): void {
    this.add({ kind: 'note', text });
  }

  private add(entry: Entry): void {
    this.refresh();
    this.entries.value = withEntry(this.entries.value, entry);
  }

  private refresh(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    if (this.printed) this.entries.value = withPrinted(this.entries.value, this.printed);
    this.printed = '';
  }
}
