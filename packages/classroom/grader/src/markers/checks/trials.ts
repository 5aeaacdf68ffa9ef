// One copy: each task with the pupil's own helpers, then with the teacher's for those that fail.
import type { CallError, ProgramFunction } from '@nsi/sandbox';
import type { Finding, Sitting } from '../../exercise/marker';
import { planFor } from './need-to-know';
import { ask } from './pipe';
import type { Attempt, Failure, Rehearsal } from './outcomes';
import type { Plan } from './understanding';

/** How a task ends up: `attempt` is the one that passed, or that best shows its own fault. */
export interface Standing {
  readonly status: Finding['status'];
  readonly attempt?: Attempt;
  /** The other tasks that fail with the pupil's own code. */
  readonly faulty?: readonly string[];
  /** Those that it leans on, and whose right versions may not fit the pupil's code. */
  readonly unfit?: readonly string[];
}

interface Casting {
  readonly standIns: readonly string[];
  readonly keepsOwn: boolean;
  readonly isPatient: boolean;
}

const HEAVY_STEPS = 1_000_000;
const PATIENT_SECONDS = 600;

const classOf = (part: string): string | undefined => /^(.+)\./.exec(part)?.[1];

/** Tasks and parts go by the names that the teacher's file gives them. */
export class Trials {
  private readonly attempts = new Map<string, Promise<Attempt>>();

  /** Without `rehearsals` there is no solution, and so no stand-in. */
  constructor(
    private readonly plan: Plan,
    private readonly rehearsals: ReadonlyMap<string, Rehearsal> | undefined,
    private readonly sitting: Sitting,
  ) {}

  found(part: string): ProgramFunction | undefined {
    return this.sitting.sandbox.program.functions.get(this.plan.aliases[part] ?? part);
  }

  tasksOf(parts: readonly string[]): string[] {
    return [...new Set(parts.flatMap((part) => this.plan.parts[part] ?? []))];
  }

  async standingOf(id: string): Promise<Standing> {
    const state = this.stateOf(id);
    if (state !== 'written') return { status: state };
    const own = await this.withStandIns(id, []);
    if (own.isAbsent) return { status: 'missing' };
    if (own.isPassed) return { status: 'passed', attempt: own };
    const faulty: string[] = [];
    for (const other of Object.keys(this.plan.checks)) {
      if (other !== id && !(await this.passesAlone(other))) faulty.push(other);
    }
    const standIns = this.rehearsals ? this.standInsFor(id, this.partsOf(faulty)) : [];
    const helped = await this.withStandIns(id, standIns);
    if (helped.isPassed) return { status: 'passed', attempt: helped };
    // The pupil's code may read attributes that only her own class has.
    const { error } = helped.failure ?? {};
    const methods = standIns.filter((name) => !this.plan.classes.includes(name));
    const isMisfit = error?.type === 'AttributeError' && methods.length < standIns.length;
    const grafted = isMisfit ? await this.withStandIns(id, methods) : helped;
    if (grafted.isPassed) return { status: 'passed', attempt: grafted };
    // Right helpers lay its own fault bare, unless they do not fit what the pupil chose.
    const family = this.familyOf(id);
    const isClash = isMisfit || Boolean(error?.lines?.length);
    const { involved = [], during = '' } = own.failure ?? {};
    const absent = this.rehearsals?.get(id)?.called.filter((part) => !this.found(part)) ?? [];
    const unfit = this.tasksOf([...involved, ...this.calledBy(id), ...absent]).filter(
      (other) =>
        faulty.includes(other) &&
        (isClash ||
          (Boolean(family) && this.familyOf(other) === family) ||
          (other === during && !own.isBlocked)),
    );
    const attempt = own.isBlocked || !(family ?? isClash) ? helped : own;
    return { status: 'failed', attempt, faulty, unfit };
  }

  /** Those of these tasks that do not pass, or else those that keep them from passing alone. */
  async culpritsAmong(ids: readonly string[]): Promise<string[]> {
    const [reached, culprits]: [Set<string>, string[]] = [new Set(ids), []];
    for (const id of reached) {
      const { status, attempt } = await this.standingOf(id);
      if (status !== 'passed') culprits.push(id);
      else for (const other of this.tasksOf(attempt?.used ?? [])) reached.add(other);
    }
    return culprits;
  }

  /** The other methods and functions whose fault a failure may be. */
  async suspectsOf(id: string, { attempt, unfit = [] }: Standing): Promise<string[]> {
    const { involved = [], during = '', error } = attempt?.failure ?? {};
    const { parts } = this.plan;
    const isOther = (part: string): boolean => Object.hasOwn(parts, part) && parts[part] !== id;
    const others = [...new Set([...involved, ...this.calledBy(id)])].filter(isOther);
    const culprits = (await this.culpritsAmong(unfit)).filter((other) => other !== id);
    if (culprits.length > 0) return culprits;
    if (others.includes(during) && (error || attempt?.isBlocked)) return [during];
    if (others.length === 0 || !this.rehearsals) return [];
    const all = this.standInsFor(id, Object.keys(parts).filter(isOther));
    return (await this.withStandIns(id, all)).isPassed ? others : [];
  }

  /** The parts that the pupil's version calls. */
  calledBy(id: string): string[] {
    const calls = this.found(id)?.calls ?? [];
    return Object.keys(this.plan.parts).filter((part) =>
      calls.includes(this.plan.aliases[part] ?? part),
    );
  }

  private partsOf(ids: readonly string[]): string[] {
    return Object.entries(this.plan.parts).flatMap(([part, id]) =>
      id && ids.includes(id) ? part : [],
    );
  }

  /** Whether there is anything to run. A task with no part is the whole program. */
  private stateOf(id: string): 'missing' | 'failed' | 'written' {
    if (this.partsOf([id]).length === 0 || this.plan.variables.includes(id)) return 'written';
    const found = this.found(id);
    return !found || found.stub ? 'missing' : found.syntaxError ? 'failed' : 'written';
  }

  private attempt(id: string, casting: Casting): Promise<Attempt> {
    const { sandbox, seed, isRetry } = this.sitting;
    const { reference, steps = 0 } = this.rehearsals?.get(id) ?? {};
    const plan = planFor(this.plan, this.plan.checks[id], casting.standIns.length > 0);
    const request = { ...casting, task: id, plan, seed, reference, isQuick: isRetry };
    // The steps must run out before the clock does.
    const seconds = casting.isPatient || steps > HEAVY_STEPS ? PATIENT_SECONDS : undefined;
    const key = JSON.stringify([id, casting]);
    const attempt = this.attempts.get(key) ?? ask(sandbox, 'attempt', request, stopped, seconds);
    this.attempts.set(key, attempt);
    return attempt;
  }

  /**
   * A function that may only be slow gets more steps. Her own version of a given constant may be
   * the one that her function is written for.
   */
  private async withStandIns(id: string, standIns: readonly string[]): Promise<Attempt> {
    const casting = { standIns, keepsOwn: false, isPatient: false };
    const first = await this.attempt(id, casting);
    const attempt = first.mayBeSlow
      ? await this.attempt(id, { ...casting, isPatient: true })
      : first;
    if (attempt.isPassed || attempt.altered.length === 0) return attempt;
    const keeping = await this.attempt(id, { ...casting, keepsOwn: true });
    return keeping.isPassed ? keeping : attempt;
  }

  /** The first ancestor, among the pupil's classes, of a class or of a method's class. */
  private familyOf(id: string): string | undefined {
    const name = classOf(id) ?? id;
    return Object.hasOwn(this.plan.families, name) ? this.plan.families[name] : undefined;
  }

  /** One whose checks are at fault is taken on trust. */
  private async passesAlone(id: string): Promise<boolean> {
    if (this.stateOf(id) !== 'written') return false;
    const isTrusted = this.rehearsals?.has(id) === false || this.partsOf([id]).length === 0;
    return isTrusted || (await this.withStandIns(id, [])).isPassed;
  }

  /** Another class is replaced whole. Of the task's own and its kin, only methods can be. */
  private standInsFor(id: string, parts: readonly string[]): string[] {
    const home = this.familyOf(id);
    const classes = parts
      .flatMap((part) => classOf(part) ?? [])
      .filter((name) => this.familyOf(name) !== home);
    return this.partsOf([id]).length === 0 ? [] : [...new Set([...parts, ...classes])];
  }
}

/** The wall clock or a crash ended Python. */
function stopped(error: CallError): Attempt {
  const blank = { call: '', expected: '', got: '', line: 0, tests: [] };
  const failure: Failure = { ...blank, flaw: 'error', error };
  const nothing = { used: [], borrowed: [], altered: [], simulated: [], shapes: [] };
  return { ...nothing, failure, isPassed: false, passed: 0, isBlocked: false, isSilent: false };
}
