// Runs a copy in the sandbox, and keeps count of what that costs.
import type { Sitting } from '@nsi/grader';
import { Random } from '@nsi/rng';
import type { CallError } from '@nsi/sandbox';
import keyboard from './keyboard.py';
import type { Run } from './run';

export const TRUSTED = { modules: { 'console_keyboard.py': keyboard } };

/** 20,000 steps for each move of each game. */
const MAX_STEPS = 300_000_000;
/** What starting a program costs, so that runs which do nothing are counted too. */
const STEPS_A_RUN = 5000;

// eslint-disable-next-line no-control-regex -- colours and cursor moves
const ESCAPES = /\u001b(\[[\d;?]*[A-Za-z]|c)|\r/g;

/** A file to run and, if it starts nothing by itself, the function to call. */
export interface Start {
  readonly file: string;
  readonly call?: string;
  readonly isImported?: boolean;
}

interface Reply {
  readonly texts: readonly string[];
  readonly sites: readonly string[];
  readonly error: CallError | null;
  readonly libraries: readonly string[];
  readonly steps: number;
}

/** The copy is too slow to be played, or has brought Python down. */
export class Exhausted extends Error {
  constructor(readonly run: Run) {
    super('The copy cannot be played within its limits.');
  }
}

export class Machine {
  steps = 0;
  /** Those that it has used and that are absent, or only imitated. */
  readonly libraries = new Set<string>();
  private readonly seed: number;

  constructor(private readonly sitting: Sitting) {
    // One seed for every run: a program that draws who starts must draw the same each time.
    this.seed = new Random(`connect4-console:${sitting.seed}`).getrandbits(30);
  }

  async starts(): Promise<readonly Start[]> {
    return (await this.ask('starts', null, { answers: [], screens: [] })) as Start[];
  }

  async run({ file, call }: Start, answers: readonly string[]): Promise<Run> {
    const source = call && `${this.sitting.copy.files[file]}\n${call}()\n`;
    const request = { file, source, answers, seed: this.seed };
    const reply = (await this.ask('play', request, { answers, screens: [] })) as Reply;
    const screens = reply.texts.map((text, index) => ({
      text: text.replace(ESCAPES, ''),
      site: reply.sites.at(index) ?? '',
    }));
    const run = { answers, screens, error: reply.error ?? undefined };
    for (const library of reply.libraries) this.libraries.add(library);
    this.steps += STEPS_A_RUN + reply.steps;
    if (this.steps > MAX_STEPS) throw new Exhausted(run);
    return run;
  }

  private async ask(name: string, argument: unknown, run: Run): Promise<unknown> {
    const { value, error } = await this.sitting.sandbox.run(`console_keyboard.${name}`, argument);
    if (error) throw new Exhausted({ ...run, error });
    return value;
  }
}
