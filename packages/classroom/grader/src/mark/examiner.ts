// One way to load a copy, and what its tasks then come to.
import { fromBase64 } from '@exodus/bytes/base64.js';
import { Sandbox } from '@nsi/sandbox';
import type { CallError, Choices, Limits, Program, Prying, SandboxOptions } from '@nsi/sandbox';
import type { Copy } from '../copy';
import type { Exercise, Task } from '../exercise/exercise';
import type { Marker, Sitting } from '../exercise/marker';
import { withoutBorrowing } from './borrowing';
import { aside, doubt, said } from './verdict';
import type { Note, Remark, Rulings, TaskVerdict } from './verdict';

/** What every copy of a class is marked by. */
export interface Scheme extends Pick<Sitting, 'tasks' | 'stage' | 'seed' | 'tally'> {
  readonly exercise: Exercise;
  readonly marker: Marker;
  /** Whether a task waits for the failed ones that it calls. */
  readonly waiting: boolean;
  readonly limits?: Partial<Limits>;
}

export interface Assessment {
  readonly choices: Choices;
  readonly program: Program;
  readonly verdicts: readonly TaskVerdict[];
  readonly notes: readonly Note[];
  readonly crash?: CallError;
}

interface NoMark {
  readonly problem: Remark;
  readonly notes: readonly Note[];
}

/** Loads one copy, as often as it takes, in one sandbox at a time. */
export class Examiner {
  readonly functions: readonly string[];
  /** Set if the copy has pried, however it was loaded. */
  prying: Prying | undefined;
  private readonly options: SandboxOptions;

  constructor(
    private readonly copy: Copy,
    readonly scheme: Scheme,
    signal: AbortSignal,
  ) {
    const { tasks, utilities = [] } = scheme.exercise;
    const { sandbox = {} } = scheme.marker;
    const own = Object.entries(copy.data ?? {}).map(([path, text]) => [path, fromBase64(text)]);
    // The exercise's answers were worked out on its own data.
    const data = { ...(Object.fromEntries(own) as object), ...sandbox.data };
    this.functions = sandbox.functions ?? tasks.map(({ id }) => id);
    const functions = [...this.functions, ...utilities];
    this.options = { ...sandbox, functions, data, limits: scheme.limits, signal };
  }

  /** With the loader's own guesses. */
  async first(): Promise<Assessment | NoMark> {
    const assessment = await this.loaded({}, async (sandbox) => {
      const whole = await this.assess(sandbox, {});
      const isRun = this.scheme.exercise.runsWhole && !sandbox.program.partial;
      return { ...whole, crash: isRun ? await sandbox.crashAtStart() : undefined };
    });
    return assessment ?? { problem: { kind: 'cannotLoad' }, notes: [] };
  }

  /** With other choices, if one of these tasks then passes. */
  again(choices: Choices, tasks: readonly Task[]): Promise<Assessment | undefined> {
    return this.loaded(choices, async (sandbox) => {
      const { findings } = await this.mark(sandbox, { tasks, isRetry: true });
      if (!tasks.some(({ id }) => findings.get(id)?.status === 'passed')) return undefined;
      const whole = await this.assess(sandbox, choices);
      if ('problem' in whole) return undefined;
      const gains = whole.verdicts.filter(({ status }) => status === 'passed');
      return gains.some(({ task }) => tasks.includes(task)) ? whole : undefined;
    });
  }

  private async loaded<T>(
    choices: Choices,
    use: (sandbox: Sandbox) => Promise<T>,
  ): Promise<T | undefined> {
    let sandbox: Sandbox | undefined;
    try {
      sandbox = await Sandbox.open(this.copy.files, { ...this.options, choices });
      return await use(sandbox);
    } catch (error) {
      if (error instanceof Error && 'code' in error && error.code === 'cannot-load')
        return undefined;
      throw error;
    } finally {
      await sandbox?.close();
      this.prying ??= sandbox?.prying;
    }
  }

  private async assess(sandbox: Sandbox, choices: Choices): Promise<Assessment | NoMark> {
    const { exercise, tasks } = this.scheme;
    const marking = await this.mark(sandbox, { tasks });
    const notes = [
      ...(marking.remarks ?? []),
      ...(marking.doubts ?? []).map((text) => doubt(said(text))),
      ...(marking.notes ?? []).map((text) => aside(said(text))),
    ];
    if (marking.problem !== undefined) return { problem: said(marking.problem), notes };
    const { program } = sandbox;
    const verdicts = tasks.map((task) => {
      const ruling = marking.findings.get(task.id) ?? { status: 'missing' };
      const found = program.functions.get(task.id);
      return withoutBorrowing({ ...ruling, task, found }, program, exercise);
    });
    return { choices, program, verdicts, notes };
  }

  private mark(
    sandbox: Sandbox,
    { tasks, isRetry = false }: Pick<Sitting, 'tasks'> & { isRetry?: boolean },
  ): Promise<Rulings> {
    const { marker, stage, seed } = this.scheme;
    const tally = this.scheme.tally && !isRetry;
    const open: Sitting['open'] = (files) => Sandbox.open(files, this.options);
    return marker.mark({ copy: this.copy, sandbox, open, tasks, stage, seed, tally, isRetry });
  }
}
