// The shape of an exercise. Each field carries what a teacher is told when it is wrong.
import type { Text } from '@nsi/core';
import * as v from 'valibot';

const MAX_CASES = 10_000;

type Field<Output> = v.GenericSchema<unknown, Output>;

function field<Output>(schema: Field<Output>, fr: string, en: string): Field<Output> {
  return v.pipe(schema, v.metadata({ fr, en }));
}

export function expectedOf(schema: v.ObjectEntries[string]): Text {
  const inner = 'wrapped' in schema ? schema.wrapped : schema;
  return v.getMetadata(inner as Field<unknown>) as Text;
}

const wording = v.union([v.string(), v.object({ fr: v.string(), en: v.string() })]);
const name = v.pipe(v.string(), v.regex(/^[\p{L}_][\p{L}\d_]*$/u));
const list = v.array(v.unknown());
const filled = v.pipe(list, v.nonEmpty());
const upTo = (most: number): Field<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(most));

const ID = field(v.pipe(v.string(), v.nonEmpty()), 'un texte non vide', 'a non-empty text');
const NAME = field(name, 'un nom de fonction Python', 'the name of a Python function');
const TEXT = v.optional(field(wording, 'un texte, ou { fr, en }', 'a text, or { fr, en }'));
const TEXTS = v.optional(field(v.array(wording), 'une liste de textes', 'a list of texts'));
const FLAG = v.optional(field(v.boolean(), 'true ou false', 'true or false'));
const PICTURE = v.optional(
  field<unknown>(
    v.union([wording, v.object({ shapes: list })]),
    'un texte, ou un dessin de @nsi/turtle',
    'a text, or a drawing of @nsi/turtle',
  ),
);
const PYTHON = v.optional(field(v.string(), 'du code Python', 'Python source'));
const FUNCTION = v.optional(field(v.function(), 'une fonction', 'a function'));

export const exerciseSchema = v.strictObject({
  id: ID,
  title: TEXT,
  statement: TEXT,
  tasks: field(filled, 'une liste d’au moins une tâche', 'a list of at least one task'),
  markdown: FLAG,
  illustration: PICTURE,
  free: TEXTS,
  notJudged: TEXTS,
  solutions: v.optional(
    field(v.array(v.string()), 'une liste de programmes', 'a list of programs'),
  ),
  faults: v.optional(
    field(
      v.array(v.object({ task: v.string(), source: v.string() })),
      'une liste de { task, source }',
      'a list of { task, source }',
    ),
  ),
  given: PYTHON,
  starter: TEXT,
  notebook: v.optional(field(v.string(), 'un notebook, en JSON', 'a notebook, as JSON')),
  stem: v.optional(ID),
  attached: v.optional(
    field(
      v.record(v.string(), v.pipe(v.string(), v.base64())),
      'des fichiers en base64, par chemin',
      'files in base64, by path',
    ),
  ),
  utilities: v.optional(field(v.array(v.string()), 'une liste de noms', 'a list of names')),
  conventions: FUNCTION,
  python: v.optional(field(v.object({}), 'un objet', 'an object')),
  runsWhole: FLAG,
  marker: v.optional(
    field(v.object({ mark: v.function() }), 'un objet { mark }', 'an object { mark }'),
  ),
});

const functionTask = v.strictObject({
  id: NAME,
  points: field(
    v.pipe(v.number(), v.finite(), v.gtValue(0)),
    'un nombre positif',
    'a positive number',
  ),
  stage: v.optional(field(upTo(100), 'un entier de 1 à 100', 'an integer from 1 to 100')),
  statement: TEXT,
  parameters: v.optional(
    field(v.array(name), 'une liste de noms Python', 'a list of Python names'),
  ),
  example: TEXT,
  illustration: PICTURE,
  rule: TEXT,
  free: TEXT,
  signature: v.optional(ID),
  stub: PYTHON,
  byHand: FLAG,
  mutates: FLAG,
  steps: v.optional(
    field(upTo(1e8), 'un entier de 1 à 100 000 000', 'an integer from 1 to 100,000,000'),
  ),
  cases: field<unknown>(
    v.union([v.function(), filled]),
    'au moins un cas, ou une fonction qui en donne',
    'at least one case, or a function that gives some',
  ),
  solution: v.optional(
    field(
      v.union([v.string(), v.function()]),
      'du code Python, ou une fonction qui en donne',
      'Python source, or a function that gives it',
    ),
  ),
  mistakes: v.optional(
    field(
      v.array(v.object({ id: v.string(), name: wording, when: v.function() })),
      'une liste de { id, name, when }',
      'a list of { id, name, when }',
    ),
  ),
  judge: FUNCTION,
  picture: FUNCTION,
  variants: FUNCTION,
});

const markedTask = v.strictObject({
  ...functionTask.entries,
  id: ID,
  cases: field<unknown>(v.union([v.function(), list]), 'une liste de cas', 'a list of cases'),
});

/** Under a marker, a task need be no function and have no case. */
export const taskSchema = (hasMarker: boolean): typeof functionTask =>
  hasMarker ? markedTask : functionTask;

export const CASES = {
  list: field(
    v.pipe(filled, v.maxLength(MAX_CASES)),
    `une liste de 1 à ${MAX_CASES} cas`,
    `a list of 1 to ${MAX_CASES} cases`,
  ),
  shaped: field<unknown>(
    v.object({ args: list }),
    'un cas tel que { args: [1, 2] }',
    'a case such as { args: [1, 2] }',
  ),
  answered: field<unknown>(
    v.union([
      v.object({ expected: v.nonOptional(v.unknown()) }),
      v.object({ after: list }),
      v.object({ raises: filled }),
    ]),
    'un cas avec expected, after ou raises, ou bien un judge',
    'a case with expected, after or raises, or else a judge',
  ),
};
