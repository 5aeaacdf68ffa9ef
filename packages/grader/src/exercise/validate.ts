// An exercise is a teacher's code. Its faults are hers to mend, and never cost a pupil anything.
import { GameError, isGameError, isIntegerIn, isRecord, mismatch, type Text } from '@nsi/core';
import { repr, type Value } from '@nsi/sandbox';
import { isWording } from '../wording';

const MAX_CASES = 10_000;

interface Rule extends Text {
  readonly test: (value: unknown) => boolean;
  readonly required?: boolean;
}

const rule = (test: Rule['test'], fr: string, en: string): Rule => ({ test, fr, en });
const required = (optional: Rule): Rule => ({ ...optional, required: true });
const isString = (value: unknown): value is string => typeof value === 'string';
const isFunction = (value: unknown): boolean => typeof value === 'function';
const isName = (value: unknown): boolean => isString(value) && /^[\p{L}_][\p{L}\d_]*$/u.test(value);
const isFilled = (value: unknown): value is unknown[] => Array.isArray(value) && value.length > 0;
const listOf = (test: Rule['test']) => (value: unknown) =>
  Array.isArray(value) && value.every(test);

const TEXT = rule(isWording, 'un texte, ou { fr, en }', 'a text, or { fr, en }');
const FUNCTION = rule(isFunction, 'une fonction', 'a function');
const ID = required(
  rule((id) => isString(id) && id !== '', 'un texte non vide', 'a non-empty text'),
);

const EXERCISE: Record<string, Rule> = {
  id: ID,
  title: TEXT,
  statement: TEXT,
  tasks: required(rule(isFilled, 'une liste d’au moins une tâche', 'a list of at least one task')),
  notJudged: rule(listOf(isWording), 'une liste de textes', 'a list of texts'),
  solutions: rule(listOf(isString), 'une liste de programmes', 'a list of programs'),
  faults: rule(
    listOf((fault) => isRecord(fault) && isString(fault.task) && isString(fault.source)),
    'une liste de { task, source }',
    'a list of { task, source }',
  ),
  given: rule(isString, 'du code Python', 'Python source'),
  selfTest: rule(isString, 'du code Python', 'Python source'),
  conventions: FUNCTION,
};

const TASK: Record<string, Rule> = {
  id: required(rule(isName, 'un nom de fonction Python', 'the name of a Python function')),
  points: required(
    rule(
      (n) => typeof n === 'number' && n > 0 && n < Infinity,
      'un nombre positif',
      'a positive number',
    ),
  ),
  stage: rule((n) => isIntegerIn(n, 1, 100), 'un entier de 1 à 100', 'an integer from 1 to 100'),
  statement: TEXT,
  parameters: rule(listOf(isName), 'une liste de noms Python', 'a list of Python names'),
  mutates: rule((flag) => typeof flag === 'boolean', 'true ou false', 'true or false'),
  steps: rule(
    (n) => isIntegerIn(n, 1, 1e8),
    'un entier de 1 à 100 000 000',
    'an integer from 1 to 100,000,000',
  ),
  cases: required(
    rule(
      (cases) => isFunction(cases) || isFilled(cases),
      'au moins un cas, ou une fonction qui en donne',
      'at least one case, or a function that gives some',
    ),
  ),
  solution: rule(
    (source) => isString(source) || isFunction(source),
    'du code Python, ou une fonction qui en donne',
    'Python source, or a function that gives it',
  ),
  mistakes: rule(
    listOf((m) => isRecord(m) && isString(m.id) && isWording(m.name) && isFunction(m.when)),
    'une liste de { id, name, when }',
    'a list of { id, name, when }',
  ),
  judge: FUNCTION,
  picture: FUNCTION,
  variants: FUNCTION,
};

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

function checkFields(
  value: unknown,
  rules: Record<string, Rule>,
  task?: string,
): asserts value is Record<string, unknown> {
  const names = Object.keys(rules).join(', ');
  if (!isRecord(value)) throw badExercise(task, names, { fr: 'un objet', en: 'an object' }, value);
  for (const field of Object.keys(value).filter((key) => !Object.hasOwn(rules, key))) {
    throw badExercise(task, field, { fr: `un champ parmi ${names}`, en: `one of ${names}` }, field);
  }
  for (const [field, expected] of Object.entries(rules)) {
    const given = value[field];
    if ((given !== undefined || expected.required) && !expected.test(given)) {
      throw badExercise(task, field, expected, given);
    }
  }
}

export function validate(exercise: unknown): void {
  checkFields(exercise, EXERCISE);
  const seen = new Set<string>();
  for (const [index, task] of (exercise.tasks as unknown[]).entries()) {
    const id = isRecord(task) && isString(task.id) ? task.id : String(index + 1);
    checkFields(task, TASK, id);
    if (seen.has(id)) throw badExercise(id, 'id', { fr: 'un nom unique', en: 'a unique name' }, id);
    seen.add(id);
    if (Array.isArray(task.cases)) validateCases(id, task.cases, task.judge !== undefined);
  }
  for (const { task } of (exercise.faults ?? []) as { task: string }[]) {
    if (seen.has(task)) continue;
    const ids = [...seen].join(', ');
    throw badExercise(
      undefined,
      'faults',
      { fr: `une tâche parmi ${ids}`, en: `a task among ${ids}` },
      task,
    );
  }
}

export function validateCases(task: string, cases: unknown, hasJudge: boolean): void {
  if (!isFilled(cases) || cases.length > MAX_CASES) {
    const range = {
      fr: `une liste de 1 à ${MAX_CASES} cas`,
      en: `a list of 1 to ${MAX_CASES} cases`,
    };
    throw badExercise(task, 'cases', range, cases);
  }
  for (const example of cases) {
    if (!isRecord(example) || !Array.isArray(example.args)) {
      const shape = {
        fr: 'un cas tel que { args: [1, 2] }',
        en: 'a case such as { args: [1, 2] }',
      };
      throw badExercise(task, 'cases', shape, example);
    }
    const { args, expected, after, raises } = example;
    if (!hasJudge && expected === undefined && !Array.isArray(after) && !isFilled(raises)) {
      const answer = {
        fr: 'un cas avec expected, after ou raises, ou bien un judge',
        en: 'a case with expected, after or raises, or else a judge',
      };
      throw badExercise(task, 'cases', answer, example);
    }
    guarded(task, 'cases', () => repr([args, expected ?? null, after ?? null] as Value));
  }
}
