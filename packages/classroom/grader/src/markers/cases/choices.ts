// What an exercise leaves free, asked of its own code.
import type { Context, Exercise, Probe, Task } from '../../exercise/exercise';
import { badExercise, guarded, thrownBy } from '../../exercise/validate';

export function conventionsOf(exercise: Exercise, probe: Probe): Promise<readonly unknown[]> {
  return choices(undefined, 'conventions', probe, exercise.conventions?.bind(exercise));
}

export function variantsOf(
  task: Task,
  probe: Probe,
  convention: unknown,
): Promise<readonly unknown[]> {
  const ask = task.variants && ((own: Probe) => task.variants?.(own, convention));
  return choices(task.id, 'variants', probe, ask);
}

/** Each task under the statement's own convention and variant. */
export async function plainContexts(
  exercise: Exercise,
  stage: number,
  seed: number | string,
): Promise<Map<Task, Context>> {
  const [convention] = await conventionsOf(exercise, BLANK);
  const contexts = new Map<Task, Context>();
  for (const task of exercise.tasks) {
    const [variant] = await variantsOf(task, BLANK, convention);
    contexts.set(task, { convention, variant, stage, seed, program: BLANK.program });
  }
  return contexts;
}

export function solutionsOf({ id, solution }: Task, context: Context): string[] {
  return guarded(id, 'solution', () =>
    [typeof solution === 'function' ? solution(context) : (solution ?? '')].flat(),
  );
}

async function choices(
  task: string | undefined,
  field: string,
  probe: Probe,
  ask: ((probe: Probe) => unknown) | undefined,
): Promise<readonly unknown[]> {
  if (!ask) return [undefined];
  let list: unknown;
  try {
    list = await ask(probe);
  } catch (error) {
    throw thrownBy(task, field, error);
  }
  if (Array.isArray(list) && list.length > 0) return list as unknown[];
  throw badExercise(task, field, { fr: 'une liste non vide', en: 'a non-empty list' }, list);
}

/** A copy with nothing in it: probing it gives the statement's own convention and variants. */
export const BLANK: Probe = {
  program: {
    functions: new Map(),
    lookalikes: [],
    candidates: [],
    newerSyntax: [],
    defined: [],
    literals: [],
    syntaxErrors: [],
    absentModules: [],
    partial: false,
  },
  callAll: (calls) =>
    Promise.resolve(
      calls.map(({ args = [] }) => ({
        result: null,
        repr: '',
        args,
        output: '',
        inspected: null,
        changedState: false,
        simulated: [],
        error: { kind: 'exception', type: 'NameError', message: '' },
      })),
    ),
};
