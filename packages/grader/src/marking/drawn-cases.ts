import { Random } from '@nsi/rng';
import type { Case } from '../exercise/case';
import type { Context, Task } from '../exercise/exercise';
import { guarded, validateCases } from '../exercise/validate';

/** Enough for the usual conventions of a class, at about 1 MB each. */
const KEPT_PER_TASK = 4;

interface Drawn {
  readonly choices: Omit<Context, 'program'>;
  readonly cases: readonly Case[];
}

/** The most recently used first. */
const kept = new WeakMap<Task, Drawn[]>();

/** Cases follow from their context, so those that do not look at the program serve many copies. */
export function casesOf(task: Task, { program, ...choices }: Context): readonly Case[] {
  const { cases, id } = task;
  if (typeof cases !== 'function') return cases;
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
    drawn = { choices, cases: guarded(id, 'cases', () => cases(context)) };
    validateCases(id, drawn.cases, task.judge !== undefined);
    if (seen.program) return drawn.cases;
  }
  kept.set(task, [...new Set([drawn, ...known])].slice(0, KEPT_PER_TASK));
  return drawn.cases;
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
