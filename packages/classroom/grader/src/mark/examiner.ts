// One way to load a copy, and what its tasks then come to.
import { fromBase64 } from '@exodus/bytes/base64.js';
import { Sandbox } from '@nsi/sandbox';
import type { Call, CallError, Choices, Limits, Program, SandboxOptions } from '@nsi/sandbox';
import type { Copy } from '../copy';
import type { Exercise, Task } from '../exercise/exercise';
import type { Sitting } from '../exercise/marker';
import { thrownBy } from '../exercise/validate';
import { withoutBorrowing } from './borrowing';
import { markCases } from '../markers/cases/mark-cases';
import { aside, doubt, said } from './verdict';
import type { Note, Remark, Rulings, TaskVerdict } from './verdict';

/** What every copy of a class is marked by. */
export interface Scheme extends Pick<Sitting, 'tasks' | 'stage' | 'seed' | 'tally'> {
  readonly exercise: Exercise;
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
  private readonly options: SandboxOptions;

  constructor(
    private readonly copy: Copy,
    readonly scheme: Scheme,
    signal: AbortSignal,
  ) {
    const { tasks, marker, utilities = [] } = scheme.exercise;
    const own = Object.entries(copy.data ?? {}).map(([path, text]) => [path, fromBase64(text)]);
    // The exercise's answers were worked out on its own data.
    const data = { ...(Object.fromEntries(own) as object), ...marker?.sandbox?.data };
    this.functions = marker?.sandbox?.functions ?? tasks.map(({ id }) => id);
    const functions = [...this.functions, ...utilities];
    this.options = { ...marker?.sandbox, functions, data, limits: scheme.limits, signal };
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
      const { rulings } = await this.mark(sandbox, { tasks, isRetry: true });
      if (!tasks.some(({ id }) => rulings.get(id)?.status === 'passed')) return undefined;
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
    }
  }

  private async assess(sandbox: Sandbox, choices: Choices): Promise<Assessment | NoMark> {
    const { exercise, tasks } = this.scheme;
    const { rulings, notes, problem, unprepared } = await this.mark(sandbox, { tasks });
    if (problem) return { problem, notes };
    const { program } = sandbox;
    const verdicts = tasks.map((task) => {
      const ruling = rulings.get(task.id) ?? { status: 'missing' };
      const found = program.functions.get(task.id);
      return withoutBorrowing({ ...ruling, task, found }, program, exercise);
    });
    if (!unprepared) return { choices, program, verdicts, notes };
    await sandbox.suspend();
    await this.blameExercise(unprepared);
    const spoilt = doubt({ kind: 'unprepared' }, unprepared.name);
    return { choices, program, verdicts, notes: [...notes, spoilt] };
  }

  private async mark(
    sandbox: Sandbox,
    { tasks, isRetry = false }: Pick<Sitting, 'tasks'> & { isRetry?: boolean },
  ): Promise<Rulings> {
    const { exercise, stage, seed, tally } = this.scheme;
    const { copy } = this;
    const sitting = { copy, sandbox, tasks, stage, seed, tally: tally && !isRetry, isRetry };
    if (!exercise.marker) return markCases(exercise, sitting);
    const { findings, problem, doubts = [], notes = [] } = await exercise.marker.mark(sitting);
    return {
      rulings: findings,
      notes: [
        ...doubts.map((text) => doubt(said(text))),
        ...notes.map((text) => aside(said(text))),
      ],
      problem: problem === undefined ? undefined : said(problem),
    };
  }

  /** Throws if the exercise's Python fails with no pupil's code about. */
  private async blameExercise(call: Call): Promise<void> {
    const blank = await Sandbox.open({ 'blank.py': `def ${call.name}(*a): pass` }, this.options);
    const { error } = await blank.call(call).finally(() => blank.close());
    if (!error?.origin) return;
    const field = error.origin === 'setup' ? 'setup' : 'solution';
    throw thrownBy(call.name, field, `${error.type}: ${error.message}`);
  }
}
