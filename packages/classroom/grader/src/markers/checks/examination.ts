// What is found of each task of one copy: its verdict, the case that shows it, and any doubt.
import { parseColour, type Drawing, type Shape } from '@nsi/turtle';
import type { Finding, Sitting } from '../../exercise/marker';
import { renamer } from '../../exercise/rename';
import { broken, isShuffled, named, waitingFor } from '../../mark/findings';
import { MESSAGES } from '../../mark/messages';
import { doubt, said, type Note, type Ruling } from '../../mark/verdict';
import type { Tally } from '../../report';
import { text } from '../../wording';
import { DOUBTS, doubtsOf } from './doubts';
import { evidenceOf, messageOf, mistakeOf } from './evidence';
import { planFor } from './need-to-know';
import { ask, tryMutant } from './pipe';
import type { Place } from './problems';
import { Trials, type Standing } from './trials';
import type { Attempt, Failure, Rehearsal } from './outcomes';
import type { Plan, Understanding } from './understanding';

const NO_EXAMPLE = text(
  'Aucun exemple public ne permet de l’essayer.',
  'There is no public example to try it on.',
);

/** How many cases the best constant answer passes. */
const constants = new WeakMap<Rehearsal, number>();

export class Examination {
  private readonly plan: Plan;
  private readonly place: Place;
  private readonly trials: Trials;

  constructor(
    private readonly understanding: Understanding,
    private readonly rehearsals: ReadonlyMap<string, Rehearsal> | undefined,
    private readonly sitting: Sitting,
  ) {
    this.plan = understanding.plan;
    this.place = { main: this.plan.main, sheets: understanding.sheets };
    this.trials = new Trials(this.plan, rehearsals, sitting);
  }

  async rulingOn(id: string): Promise<Ruling> {
    const standing = await this.trials.standingOf(id);
    const { status, attempt, faulty = [] } = standing;
    const found = this.trials.found(id);
    if (!attempt) return found && status === 'failed' ? broken(found) : { status };
    if (status === 'passed') return this.passed(id, attempt);
    const { failure } = attempt;
    if (!failure || this.sitting.isRetry) return { status };
    const needed = this.trials.tasksOf([...(failure.involved ?? []), ...this.trials.calledBy(id)]);
    const awaited = this.rehearsals ? [] : faulty.filter((one) => needed.includes(one));
    if (awaited.length > 0) return waitingFor(awaited.map((one) => this.nameOf(one)));
    return {
      ...(await this.failed(id, attempt, failure)),
      notes: await this.doubtsAbout(id, standing, failure),
      ...(this.sitting.tally && { tally: await this.tallyOf(id, attempt) }),
    };
  }

  private nameOf(part: string): string {
    return this.plan.aliases[part] ?? part;
  }

  private list(parts: readonly string[]): string {
    return parts.map((part) => this.nameOf(part)).join(', ');
  }

  private async passed(id: string, attempt: Attempt): Promise<Finding> {
    const { used, borrowed, shapes } = attempt;
    const replaced = this.trials.tasksOf(used);
    const culprits = await this.trials.culpritsAmong(replaced);
    // If each is right with the others replaced, a fault lies between them.
    const isExcused = replaced.length > 0 && culprits.length === 0;
    const names = this.list(isExcused ? replaced : culprits);
    return {
      status: 'passed',
      helpers: this.trials.tasksOf(borrowed).map((other) => this.nameOf(other)),
      ...(names && { message: MESSAGES.passedWith(names) }),
      doubts: [...(isExcused ? [DOUBTS.excused(names)] : []), ...doubtsOf(attempt, this.place)],
      ...(this.plan.checks[id].length === 0 && { message: NO_EXAMPLE, mistake: named('untried') }),
      ...drawingOf(shapes),
    };
  }

  private async failed(id: string, attempt: Attempt, failure: Failure): Promise<Finding> {
    const { error, flaw, tests } = failure;
    const request = {
      plan: planFor(this.plan, [], true),
      tests,
      hasSolution: this.rehearsals !== undefined,
      isSure: error !== undefined && error.kind !== 'exception',
    };
    const { test, keepsState } = await ask<{ test?: string; keepsState?: boolean }>(
      this.sitting.sandbox,
      'try_tests',
      request,
      () => ({}),
    );
    const spelt = [...this.plan.classes, ...Object.keys(this.plan.parts)].map(
      (part) => [part, this.trials.found(part)?.name ?? this.nameOf(part)] as const,
    );
    const renamed = renamer(Object.fromEntries(spelt));
    const { call, condition } = failure;
    const evidence = evidenceOf({
      ...failure,
      call: renamed(call),
      condition: condition && renamed(condition),
    });
    // An imitation's answer is refused like a pretender, through no fault of the pupil's.
    const isImitation = flaw === 'pretends' && attempt.simulated.length > 0;
    const isSilent = attempt.isSilent && this.plan.habits[id]?.returns === true;
    return {
      status: 'failed',
      message: keepsState
        ? MESSAGES.stateKept
        : messageOf(isImitation ? { ...failure, flaw: 'result' } : failure),
      ...(error && flaw !== 'raises' && { error }),
      mistake: keepsState ? named('state-kept') : mistakeOf(failure, isSilent),
      simulated: attempt.simulated,
      ...(call && { counterexample: { ...evidence, assertion: test && renamed(test) } }),
      ...drawingOf(failure.shapes),
    };
  }

  private async doubtsAbout(
    id: string,
    standing: Standing,
    { error, during }: Failure,
  ): Promise<Note[]> {
    const suspects = await this.trials.suspectsOf(id, standing);
    const altered = standing.attempt?.altered.filter((name) => error?.message.includes(name));
    const unnamed = this.understanding.warnings.flatMap((warning) =>
      error && warning.kind === 'unnamedAttribute' && during === `.${warning.name}`
        ? (warning.name ?? [])
        : [],
    );
    const remarks = [
      ...(suspects.length > 0 ? [DOUBTS.blame(this.list(suspects))] : []),
      ...(standing.attempt?.mayBeSlow ? [DOUBTS.slow] : []),
      ...doubtsOf(standing.attempt, this.place),
      ...(altered ?? []).map(DOUBTS.altered),
      ...unnamed.map(DOUBTS.unnamed),
    ].map(said);
    const [given, wanted] = [this.trials.found(id)?.parameters, this.plan.habits[id]?.parameters];
    if (given && wanted) {
      // An error with no line of hers was raised by the call itself.
      const isRefused = during === id && error?.type === 'TypeError' && error.line === undefined;
      if (isShuffled(given, wanted) || isRefused)
        remarks.push({ kind: 'signature', given, wanted });
    }
    if (error?.kind === 'killed' || error?.kind === 'crashed') remarks.push({ kind: 'stopped' });
    return remarks.map((remark) => doubt(remark, this.nameOf(id)));
  }

  private async tallyOf(task: string, { passed }: Attempt): Promise<Tally | undefined> {
    const rehearsal = this.rehearsals?.get(task);
    if (!rehearsal || rehearsal.cases === 0) return undefined;
    const { sandbox, seed } = this.sitting;
    const { cases, reference } = rehearsal;
    let constant = constants.get(rehearsal) ?? 0;
    for (const mutant of constants.has(rehearsal) ? [] : rehearsal.constants) {
      const plan = planFor(this.plan, this.plan.checks[task], true);
      const trial = { plan, task, seed, reference, mutant, isQuick: false };
      constant = Math.max(constant, (await tryMutant(sandbox, trial)).passed);
    }
    constants.set(rehearsal, constant);
    return { cases, passed: Math.min(passed, cases - 1), constant: Math.min(constant, cases) };
  }
}

function drawingOf(shapes: readonly Shape[] = []): { drawing?: Drawing } {
  const coloured = shapes.map((shape) => ({ ...shape, colour: parseColour(shape.colour) }));
  return shapes.length > 0 ? { drawing: { shapes: coloured } } : {};
}
