import { Random } from '@nsi/rng';
import type { Call } from '@nsi/sandbox';
import type { Case } from '../../exercise/case';
import type { Context, Task } from '../../exercise/exercise';
import { guarded, validateCases } from '../../exercise/validate';

/** One copy is often tried under two conventions, in four variants. Each takes about 1 MB. */
const KEPT_PER_TASK = 8;

/** A task's cases, and the call that tries each. */
interface Paper {
  readonly cases: readonly Case[];
  readonly calls: readonly Call[];
}

interface Drawn extends Paper {
  readonly choices: Omit<Context, 'program'>;
}

/** The most recently used first. */
const kept = new WeakMap<Task, Drawn[]>();

export const casesOf = (task: Task, context: Context): readonly Case[] =>
  paperOf(task, context).cases;

/** Cases follow from their context, so those that do not look at the program serve many copies. */
export function paperOf(task: Task, { program, ...choices }: Context): Paper {
  const { cases, id } = task;
  if (typeof cases !== 'function') return withCalls(task, cases);
  const known = kept.get(task) ?? [];
  let drawn = known.find((one) => isSame(one.choices, choices));
  if (!drawn) {
    const seen = { program: false };
    const context = {
      ...choices,
      random: new Random(`${id}:${choices.seed}`),
      get program() {
        seen.program = true;
        return program;
      },
    };
    const made = guarded(id, 'cases', () => cases(context));
    validateCases(id, made, task.judge !== undefined);
    drawn = { choices, ...withCalls(task, made) };
    if (seen.program) return drawn;
  }
  kept.set(task, [...new Set([drawn, ...known])].slice(0, KEPT_PER_TASK));
  return drawn;
}

function withCalls({ id: name, steps }: Task, cases: readonly Case[]): Paper {
  const calls = cases.map(({ args, setup, inspect }, seed): Call => {
    return { name, args, setup, inspect, steps, seed };
  });
  return { cases, calls };
}

const isPlain = (value: unknown): value is Record<string | symbol, unknown> =>
  Array.isArray(value) || (value instanceof Object && value.constructor === Object);

/** Stricter than a deep equality, which would take a tuple for a list. */
function isSame(a: unknown, b: unknown): boolean {
  if (Object.is(a, b)) return true;
  if (!isPlain(a) || !isPlain(b)) return false;
  const [keys, others] = [Reflect.ownKeys(a), Reflect.ownKeys(b)];
  return (
    keys.length === others.length &&
    keys.every((key, index) => key === others[index] && isSame(a[key], b[key]))
  );
}
