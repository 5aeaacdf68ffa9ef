// The cases of the self-test, and how far it can be trusted on each task.
import { repr, Sandbox, type Program, type Value } from '@nsi/sandbox';
import { casesOf } from '../../markers/cases/drawn-cases';
import type { Case } from '../../exercise/case';
import { BLANK, conventionsOf, variantsOf } from '../../markers/cases/choices';
import type { Probe, Task } from '../../exercise/exercise';
import { guarded } from '../../exercise/validate';
import { say } from '../../wording';
import { smallestFirst, type Assignment, type Part } from './assignment';

const DEFAULT_STEPS = 1_000_000;
const FIELDS = ['args', 'expected', 'after', 'raises', 'setup', 'inspect', 'check'];

/** What self-test/judging.py calls `TASKS`. */
export async function publicTasks(assignment: Assignment): Promise<Value[]> {
  const program = await firstProgram(assignment);
  const tasks: Value[] = [];
  for (const part of assignment.parts) tasks.push(await publicTask(part, assignment, program));
  return tasks;
}

/** Cases may depend on what a copy has written, and a blank copy would get the fewest. */
async function firstProgram({ exercise, solutions }: Assignment): Promise<Program> {
  if (solutions.length === 0 || exercise.selfTest === undefined) return BLANK.program;
  const functions = exercise.tasks.map(({ id }) => id);
  const sandbox = await Sandbox.open({ 'solution.py': solutions[0] }, { functions });
  await sandbox.close();
  return sandbox.program;
}

async function publicTask(part: Part, assignment: Assignment, program: Program): Promise<Value> {
  const { task, parameters } = part;
  const { exercise } = assignment;
  const has = (rule: string): boolean =>
    new RegExp(`^(def |(\\S+ = )*)${rule}( =|\\()`, 'mu').test(exercise.selfTest ?? '');
  const [hasVariants, hasJudge] = [has(`variants_${task.id}`), has(`judge_${task.id}`)];

  // Choices that are learnt from the copy cannot all be listed: without rules, a failure is a doubt.
  let open = false;
  const watched = <T extends object>(target: T, hasRule: boolean): T =>
    new Proxy(target, {
      get: (...args) => ((open ||= !hasRule), Reflect.get(...args)),
    });
  const probe = (hasRule: boolean): Probe => watched(BLANK, hasRule);

  const cases: Value[] = [];
  const conventions = await conventionsOf(exercise, probe(has('conventions')));
  for (const convention of has('conventions') ? conventions.slice(0, 1) : conventions) {
    const variants = await variantsOf(task, probe(hasVariants || hasJudge), convention);
    const lists = (hasVariants ? variants.slice(0, 1) : variants).map((variant) => {
      const context = { convention, variant, program: watched(program, hasVariants || hasJudge) };
      const made = casesOf(task, { ...part.context, ...context });
      return smallestFirst(made).map((one) => publicCase(one, made.indexOf(one), task, assignment));
    });
    cases.push([...new Map(lists.map((list) => [repr(list), list])).values()]);
  }
  const judged = task.judge !== undefined;
  return {
    id: task.id,
    parameters,
    steps: task.steps ?? DEFAULT_STEPS,
    mutates: task.mutates ?? false,
    judged,
    partial: judged && !hasJudge,
    open,
    cases,
  };
}

/** A field of the exercise's own goes along if its Python mentions it. */
function publicCase(example: Case, seed: number, task: Task, assignment: Assignment): Value {
  const mentioned: readonly string[] =
    assignment.exercise.selfTest?.match(/(?<=\b(?:trial|case)\.)\w+/g) ?? [];
  const fields = Object.entries(example).filter(
    ([name, value]) => value !== undefined && (FIELDS.includes(name) || mentioned.includes(name)),
  );
  const picture = guarded(task.id, 'picture', () => task.picture?.(example));
  const written = {
    ...Object.fromEntries(fields),
    seed,
    ...(picture !== undefined && { picture: say(picture, assignment.locale) }),
  };
  guarded(task.id, 'selfTest', () => repr(written));
  return written;
}
