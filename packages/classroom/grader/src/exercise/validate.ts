// An exercise is a teacher's code. Its faults are hers to mend, and never cost a pupil anything.
import { GameError, isGameError, isRecord, mismatch, type Text } from '@nsi/core';
import { encodeValue, type Value } from '@nsi/sandbox';
import * as v from 'valibot';
import { text } from '../wording';
import { CASES, exerciseSchema, expectedOf, taskSchema } from './schema';

function subject(task: string | undefined, field: string): Text {
  return task === undefined
    ? { fr: `Erreur dans l’exercice (${field})`, en: `Fault in the exercise (${field})` }
    : {
        fr: `Erreur dans l’exercice, tâche ${task} (${field})`,
        en: `Fault in the exercise, task ${task} (${field})`,
      };
}

export function badExercise(
  task: string | undefined,
  field: string,
  expected: Text,
  value: unknown,
): GameError {
  const { text, details } = mismatch('bad-exercise', subject(task, field), expected, value);
  return new GameError('bad-exercise', text, { ...details, task, field });
}

export function badOption(name: string, fr: string, en: string, value: unknown): GameError {
  return mismatch('bad-options', { fr: `Option ${name}`, en: `Option ${name}` }, { fr, en }, value);
}

/** The error for something thrown by the teacher's code. */
export function thrownBy(task: string | undefined, field: string, error: unknown): GameError {
  if (isGameError(error) && error.code === 'bad-exercise') return error;
  const { fr, en } = subject(task, field);
  const text = { fr: `${fr} : ${String(error)}`, en: `${en}: ${String(error)}` };
  return Object.assign(new GameError('bad-exercise', text, { task, field }), { cause: error });
}

export function guarded<T>(task: string | undefined, field: string, action: () => T): T {
  try {
    return action();
  } catch (error) {
    throw thrownBy(task, field, error);
  }
}

/** Returns the object, or throws for its first faulty field. A misspelt one explains the others. */
function checked<Schema extends v.StrictObjectSchema<v.ObjectEntries, undefined>>(
  schema: Schema,
  value: unknown,
  task?: string,
): v.InferOutput<Schema> {
  const names = Object.keys(schema.entries).join(', ');
  if (!isRecord(value)) throw badExercise(task, names, text('un objet', 'an object'), value);
  const { success, output, issues } = v.safeParse(schema, value);
  if (success) return output;
  const fields = issues.map(({ path }) => String(path?.[0].key));
  const unknown = fields.find((field) => !Object.hasOwn(schema.entries, field));
  if (unknown === undefined) {
    throw badExercise(task, fields[0], expectedOf(schema.entries[fields[0]]), value[fields[0]]);
  }
  throw badExercise(task, unknown, text(`un champ parmi ${names}`, `one of ${names}`), unknown);
}

export function validate(exercise: unknown): void {
  const { tasks, faults = [], marker } = checked(exerciseSchema, exercise);
  const schema = taskSchema(marker !== undefined);
  const seen = new Set<string>();
  for (const [index, task] of tasks.entries()) {
    const id = isRecord(task) && typeof task.id === 'string' ? task.id : String(index + 1);
    const { cases, judge } = checked(schema, task, id);
    if (seen.has(id)) throw badExercise(id, 'id', text('un nom unique', 'a unique name'), id);
    seen.add(id);
    if (Array.isArray(cases) && cases.length > 0) validateCases(id, cases, judge !== undefined);
  }
  const stray = faults.find(({ task }) => !seen.has(task));
  if (stray) {
    const ids = [...seen].join(', ');
    const among = text(`une tâche parmi ${ids}`, `a task among ${ids}`);
    throw badExercise(undefined, 'faults', among, stray.task);
  }
}

export function validateCases(task: string, cases: unknown, hasJudge: boolean): void {
  const { list, shaped, answered } = CASES;
  if (!v.is(list, cases)) throw badExercise(task, 'cases', expectedOf(list), cases);
  for (const example of cases as unknown[]) {
    const broken = (hasJudge ? [shaped] : [shaped, answered]).find((rule) => !v.is(rule, example));
    if (broken) throw badExercise(task, 'cases', expectedOf(broken), example);
    const { args, expected = null, after = null } = example as Record<string, Value | undefined>;
    guarded(task, 'cases', () => encodeValue([args ?? null, expected, after]));
  }
}
