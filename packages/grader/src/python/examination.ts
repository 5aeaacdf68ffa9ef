// One copy: each task with the pupil's own helpers, then with the teacher's for those that fail.
import type { CallError, ProgramFunction } from '@nsi/sandbox';
import { parseColour, type Drawing, type Shape } from '@nsi/turtle';
import { renamer } from '../exercise/rename';
import type { Finding, Sitting } from '../exercise/marker';
import type { Tally } from '../report';
import { text, type Wording } from '../wording';
import { evidenceOf, messageOf, mistakeOf } from './evidence';
import { ask, tryMutant } from './runtime';
import type { Attempt, Failure, Plan, PythonUnderstanding, Rehearsal } from './understanding';

const DOUBTS = {
  blame: (names: string) =>
    text(`l’échec peut venir de ${names}.`, `it may fail because of ${names}.`),
  excused: (names: string) =>
    text(
      `ne réussit qu’avec la version du corrigé de ${names}, où aucune faute n’est pourtant trouvée.`,
      `passes only with the solution's version of ${names}, in which no fault is found.`,
    ),
  altered: (names: string) =>
    text(
      `la copie a modifié ${names}, mais les tests utilisent la version fournie.`,
      `the copy has changed ${names}, but the checks use the given version.`,
    ),
};

const NO_EXAMPLE = text(
  'Aucun exemple public ne permet de l’essayer.',
  'There is no public example to try it on.',
);
const waiting = (names: string): Pick<Finding, 'mistake' | 'message'> => ({
  mistake: { id: 'waiting', name: text('en attente', 'waiting') },
  message: text(`En attente de ${names}.`, `Waiting for ${names}.`),
});

/** How a task ends up: `attempt` is the one that passed, or that best shows its own fault. */
interface Standing {
  readonly status: Finding['status'];
  readonly attempt?: Attempt;
  /** The other tasks that failed with the pupil's own code. */
  readonly faulty?: readonly string[];
}

const classOf = (part: string): string | undefined => /^(.+)\./.exec(part)?.[1];
const constants = new WeakMap<Rehearsal, number>();

export class Examination {
  private readonly plan: Plan;
  private readonly attempts = new Map<string, Promise<Attempt>>();
  private readonly renamed: (text: string) => string;

  /** Without `rehearsals` there is no solution, and so no stand-in. */
  constructor(
    private readonly understanding: PythonUnderstanding,
    private readonly rehearsals: ReadonlyMap<string, Rehearsal> | undefined,
    private readonly sitting: Sitting,
  ) {
    this.plan = understanding.plan;
    const names = Object.keys(this.plan.parts).flatMap((part) => {
      const name = this.found(part)?.name ?? this.plan.aliases?.[part];
      return name === undefined ? [] : [[part, name] as const];
    });
    this.renamed = renamer(Object.fromEntries(names));
  }

  async findingOf(id: string): Promise<Finding> {
    const { status, attempt, faulty = [] } = await this.standingOf(id);
    const found = this.found(id);
    if (!attempt) return found?.syntaxError && status === 'failed' ? broken(found) : { status };
    if (status === 'passed') return this.passed(id, attempt);
    if (!attempt.failure || this.sitting.isRetry) return { status };
    const involved = [...(attempt.failure.involved ?? []), ...(found?.calls ?? [])];
    const awaited = this.rehearsals ? [] : faulty.filter((other) => involved.includes(other));
    if (awaited.length > 0) return { status, ...waiting(this.names(awaited)) };
    return {
      ...(await this.failed(id, attempt, attempt.failure)),
      doubts: await this.doubtsAbout(id, attempt, attempt.failure, faulty),
      ...(this.sitting.tally && { tally: await this.tallyOf(id, attempt) }),
    };
  }

  private found(part: string): ProgramFunction | undefined {
    return this.sitting.sandbox.program.functions.get(this.plan.aliases?.[part] ?? part);
  }

  private names(parts: readonly string[]): string {
    return parts.map((part) => this.plan.aliases?.[part] ?? part).join(', ');
  }

  private partsOf(id: string): string[] {
    return Object.keys(this.plan.parts).filter((part) => this.plan.parts[part] === id);
  }

  /** Whether there is anything to run. A task with no part is the whole program. */
  private stateOf(id: string): 'missing' | 'broken' | 'written' {
    if (this.partsOf(id).length === 0) return 'written';
    const found = this.found(id);
    return !found || found.stub ? 'missing' : found.syntaxError ? 'broken' : 'written';
  }

  private attempt(
    id: string,
    standIns: readonly string[] = [],
    keepsOwn = false,
  ): Promise<Attempt> {
    const { sandbox, seed, isRetry } = this.sitting;
    const request = { task: id, standIns, keepsOwn };
    const reference = this.rehearsals?.get(id)?.reference;
    const whole = { ...request, plan: this.plan, seed, reference, isQuick: isRetry };
    const key = JSON.stringify(request);
    const attempt = this.attempts.get(key) ?? ask(sandbox, 'attempt', whole, stopped);
    this.attempts.set(key, attempt);
    return attempt;
  }

  private async passesAlone(id: string): Promise<boolean> {
    if (this.stateOf(id) !== 'written') return false;
    return this.rehearsals?.has(id) === false || (await this.attempt(id)).isPassed;
  }

  private async standingOf(id: string): Promise<Standing> {
    const state = this.stateOf(id);
    if (state !== 'written') return { status: state === 'missing' ? state : 'failed' };
    const own = await this.attempt(id);
    if (own.isPassed) return { status: 'passed', attempt: own };
    const faulty: string[] = [];
    for (const { id: other } of this.understanding.tasks) {
      if (other !== id && !(await this.passesAlone(other))) faulty.push(other);
    }
    const standIns = this.rehearsals ? this.standInsFor(id, faulty) : [];
    const helped = await this.attempt(id, standIns);
    const keeping =
      helped.isPassed || own.altered.length === 0 ? helped : await this.attempt(id, standIns, true);
    if (keeping.isPassed) return { status: 'passed', attempt: keeping };
    // Right helpers lay its own fault bare, unless they do not fit the pupil's code.
    const isClearer = own.isBlocked || !(classOf(id) ?? helped.failure?.error?.lines?.length);
    return { status: 'failed', attempt: isClearer ? helped : own, faulty };
  }

  /** Another class is replaced whole. The task's own can only have some methods replaced. */
  private standInsFor(id: string, others: readonly string[]): string[] {
    const home = classOf(id) ?? id;
    const parts = others.flatMap((other) => this.partsOf(other));
    const classes = parts.flatMap((part) => classOf(part) ?? []).filter((name) => name !== home);
    return [...new Set([...parts, ...classes])];
  }

  private tasksOf(parts: readonly string[]): string[] {
    return [...new Set(parts.flatMap((part) => this.plan.parts[part] ?? []))];
  }

  private async passed(id: string, { used, shapes }: Attempt): Promise<Finding> {
    const replaced = this.tasksOf(used);
    const helpers: string[] = [];
    for (const other of replaced) {
      if ((await this.standingOf(other)).status !== 'passed') helpers.push(other);
    }
    // If each is right with the others replaced, a fault lies between them.
    const isExcused =
      replaced.length > 0 && helpers.length === 0 && !(await this.hasCulprit(replaced));
    return {
      status: 'passed',
      helpers: (helpers.length > 0 ? helpers : replaced).map((other) => this.names([other])),
      doubts: isExcused ? [DOUBTS.excused(this.names(replaced))] : [],
      ...(this.plan.checks[id].length === 0 && { message: NO_EXAMPLE }),
      ...drawingOf(shapes),
    };
  }

  private async hasCulprit(ids: readonly string[]): Promise<boolean> {
    const reached = new Set(ids);
    for (const id of reached) {
      const { status, attempt } = await this.standingOf(id);
      if (status !== 'passed') return true;
      for (const other of this.tasksOf(attempt?.used ?? [])) reached.add(other);
    }
    return false;
  }

  private async failed(id: string, attempt: Attempt, failure: Failure): Promise<Finding> {
    const { error, flaw, tests } = failure;
    const request = {
      plan: this.plan,
      tests,
      hasSolution: this.rehearsals !== undefined,
      isSure: error !== undefined && error.kind !== 'exception',
    };
    const test = await ask<string | null>(this.sitting.sandbox, 'try_tests', request, () => null);
    const evidence = evidenceOf({ ...failure, call: this.renamed(failure.call) });
    const isSilent = attempt.isSilent && this.plan.habits[id]?.returns === true;
    return {
      status: 'failed',
      message: messageOf(failure),
      ...(error && flaw !== 'raises' && { error }),
      mistake: mistakeOf(failure, isSilent),
      simulated: attempt.simulated,
      ...(failure.call && {
        counterexample: { ...evidence, ...(test !== null && { assertion: this.renamed(test) }) },
      }),
      ...drawingOf(failure.shapes),
    };
  }

  private async doubtsAbout(
    id: string,
    { altered, isBlocked }: Attempt,
    failure: Failure,
    faulty: readonly string[],
  ): Promise<Wording[]> {
    const suspects = await this.suspectsOf(id, failure, faulty, isBlocked);
    const classes = altered.filter((name) => failure.error?.message.includes(`'${name}'`));
    return [
      ...(suspects.length > 0 ? [DOUBTS.blame(this.names(suspects))] : []),
      ...(classes.length > 0 ? [DOUBTS.altered(classes.join(', '))] : []),
    ];
  }

  /** The other methods and functions whose fault the failure may be. */
  private async suspectsOf(
    id: string,
    { involved = [], during = '', error }: Failure,
    faulty: readonly string[],
    isBlocked: boolean,
  ): Promise<string[]> {
    const { parts } = this.plan;
    const others = involved.filter((part) => part in parts && parts[part] !== id);
    const home = classOf(id);
    const called = this.rehearsals?.get(id)?.called ?? [];
    const absent = called.filter(
      (part) => faulty.includes(part) && this.stateOf(part) !== 'written',
    );
    // No stand-in can be trusted to fit the attributes that the pupil chose.
    const kin = [...new Set([...others, ...absent])].filter(
      (part) => home !== undefined && classOf(part) === home && faulty.includes(part),
    );
    const culprits: string[] = [];
    for (const part of kin) {
      if ((await this.standingOf(part)).status !== 'passed') culprits.push(part);
    }
    if (culprits.length > 0) return culprits;
    if (others.includes(during) && (error || isBlocked)) return [during];
    if (others.length === 0 || !this.rehearsals) return [];
    const all = Object.keys(parts).filter((part) => parts[part] !== id);
    const classes = this.plan.classes.filter((name) => name !== (home ?? id));
    return (await this.attempt(id, [...all, ...classes])).isPassed ? others : [];
  }

  private async tallyOf(task: string, { passed }: Attempt): Promise<Tally | undefined> {
    const rehearsal = this.rehearsals?.get(task);
    if (!rehearsal || rehearsal.cases === 0) return undefined;
    const { sandbox, seed } = this.sitting;
    const { cases, reference } = rehearsal;
    let constant = constants.get(rehearsal) ?? 0;
    for (const mutant of constants.has(rehearsal) ? [] : rehearsal.constants) {
      const trial = { plan: this.plan, task, seed, reference, mutant, isQuick: false };
      constant = Math.max(constant, (await tryMutant(sandbox, trial)).passed);
    }
    constants.set(rehearsal, constant);
    return { cases, passed: Math.min(passed, cases - 1), constant: Math.min(constant, cases) };
  }
}

function broken({ file, syntaxError }: ProgramFunction): Finding {
  return {
    status: 'failed',
    error: { kind: 'syntax', type: 'SyntaxError', message: '', file, ...syntaxError },
  };
}

/** The wall clock or a crash ended Python. */
function stopped(error: CallError): Attempt {
  const failure: Failure = {
    flaw: 'error',
    call: '',
    expected: '',
    got: '',
    line: 0,
    tests: [],
    error,
  };
  const nothing = { used: [], altered: [], simulated: [], shapes: [] };
  return { ...nothing, failure, isPassed: false, passed: 0, isBlocked: false, isSilent: false };
}

function drawingOf(shapes: readonly Shape[] = []): { drawing?: Drawing } {
  const coloured = shapes.map((shape) => ({ ...shape, colour: parseColour(shape.colour) }));
  return shapes.length > 0 ? { drawing: { shapes: coloured } } : {};
}
