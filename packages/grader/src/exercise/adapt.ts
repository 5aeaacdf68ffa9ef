// An exercise with a teacher's own points and names.
import { mismatch, type GameError } from '@nsi/core';
import type { Call, Program } from '@nsi/sandbox';
import { pythonExercise } from '../python/exercise';
import { isWording, say, text } from '../wording';
import type { Case } from './case';
import { defineExercise, type Exercise, type Probe, type Task } from './exercise';
import { codeRenamer, renamer } from './rename';

/** What a teacher changes in an exercise. The tasks that she does not name stay as they are. */
export interface Adaptation {
  /** By the task's name, old or new. */
  readonly points?: Readonly<Record<string, number>>;
  /** The new name of each function or method. */
  readonly rename?: Readonly<Record<string, string>>;
}

type Names = Readonly<Record<string, string>>;

const KEYWORDS = `False None True and as assert async await break class continue def del elif else
except finally for from global if import in is lambda nonlocal not or pass raise return try while
with yield`.split(/\s/);
const CODE = ['source', 'setup', 'inspect', 'check', 'assertion', 'given', 'selfTest', 'stub'];
const TEXTS = ['title', 'statement', 'example', 'free', 'signature', 'notJudged', 'name'];
const VERDICT = ['review', 'message'];

/** The report and every text of the result use the new names. Throws `bad-options`. */
export function adaptExercise(
  exercise: Exercise,
  { points = {}, rename = {} }: Adaptation,
): Exercise {
  const ids = exercise.tasks.map(({ id }) => id);
  const names = checkedNames(rename, ids);
  const current = ids.map((id) => names.get(id) ?? id);
  const weights = new Map<number, number>();
  for (const [name, value] of Object.entries(points)) {
    const rank = current.includes(name) ? current.indexOf(name) : ids.indexOf(name);
    if (rank === -1) throw notATask('points', current, name);
    if (!(value > 0 && value < Infinity)) {
      throw badOption(`points (${name})`, 'un nombre positif', 'a positive number', value);
    }
    weights.set(rank, value);
  }
  const weighted = <T extends { points: number }>(tasks: readonly T[]): T[] =>
    tasks.map((task, rank) => ({ ...task, points: weights.get(rank) ?? task.points }));
  if (weights.size + names.size === 0) return exercise;
  const table = Object.fromEntries(names);
  const { python } = exercise;
  if (!python) {
    const renamed = names.size > 0 ? new Renaming(table).exercise(exercise) : exercise;
    return defineExercise({ ...renamed, tasks: weighted(renamed.tasks) });
  }
  const pairs = python.tasks.map(({ id }, rank) => [id, current[rank]] as const);
  const aliases = Object.fromEntries(pairs.filter(([id, name]) => id !== name));
  const adapted = { ...python, tasks: weighted(python.tasks), plan: { ...python.plan, aliases } };
  const { marker, tasks, ...rest } = pythonExercise(adapted, python);
  // The catalogue adds texts of its own to a Python exercise.
  const own = new Renaming(table).exercise({ ...exercise, marker: undefined, tasks: [] });
  const more = exercise.tasks.map((task) => new Renaming(table).fields(task));
  const merged = tasks.map(({ id, points }, rank) => ({ ...more[rank], id, points }));
  return defineExercise({ ...own, marker, python: rest.python, tasks: merged });
}

function checkedNames(rename: Names, ids: readonly string[]): Map<string, string> {
  const names = new Map<string, string>();
  for (const [old, given] of Object.entries(rename)) {
    if (!ids.includes(old)) throw notATask('rename', ids, old);
    const owner = /^.*\./.exec(old)?.[0] ?? '';
    const name = given.startsWith(owner) ? given.slice(owner.length) : given;
    if (!/^[\p{L}_][\p{L}\d_]*$/u.test(name) || KEYWORDS.includes(name)) {
      throw badOption(
        `rename (${old})`,
        'un nom de fonction Python',
        'the name of a Python function',
        given,
      );
    }
    if (owner + name !== old) names.set(old, owner + name);
  }
  const all = ids.map((id) => names.get(id) ?? id);
  const twice = all.find((name, rank) => all.indexOf(name) !== rank);
  if (twice === undefined) return names;
  throw badOption(
    'rename',
    'un nom qu’aucune autre tâche ne porte',
    'a name that no other task has',
    twice,
  );
}

function notATask(option: string, ids: readonly string[], name: string): GameError {
  const list = ids.join(', ');
  return badOption(option, `un nom parmi ${list}`, `a name among ${list}`, name);
}

function badOption(name: string, fr: string, en: string, value: unknown): GameError {
  return mismatch('bad-options', text(`Option ${name}`, `Option ${name}`), text(fr, en), value);
}

/** An exercise's own code keeps the old names: they are changed on the way out, and back on the way in. */
class Renaming {
  private readonly inText: (text: string) => string;
  private readonly inCode: (source: string) => string;
  private readonly newNames: Map<string, string>;
  private readonly oldNames: Map<string, string>;
  private readonly seen = new WeakMap<object, unknown>();

  constructor(names: Names) {
    [this.inText, this.inCode] = [renamer(names), codeRenamer(names)];
    this.newNames = new Map(Object.entries(names));
    this.oldNames = new Map([...this.newNames].map(([old, name]) => [name, old]));
  }

  exercise(exercise: Exercise): Exercise {
    const { solutions, faults, marker } = exercise;
    if (marker) {
      throw badOption(
        'rename',
        'un exercice fait de fonctions',
        'an exercise made of functions',
        exercise.id,
      );
    }
    const conventions = exercise.conventions?.bind(exercise);
    return {
      ...this.fields(exercise),
      tasks: exercise.tasks.map((task) => this.task(task)),
      solutions: solutions?.map(this.inCode),
      faults: faults?.map((fault) => ({ ...this.fields(fault), task: this.out(fault.task) })),
      conventions:
        conventions &&
        (async (probe) => (await conventions(this.probe(probe))).map((one) => this.reviewed(one))),
    };
  }

  /** Renames in the fields that hold Python or words. */
  fields<T extends object>(record: T, texts = TEXTS): T {
    const words = (value: unknown): unknown => {
      if (Array.isArray(value)) return value.map(words);
      if (typeof value === 'string') return this.inText(value);
      return isWording(value)
        ? text(this.inText(say(value, 'fr')), this.inText(say(value, 'en')))
        : value;
    };
    const entries = Object.entries(record).map(([key, value]: [string, unknown]) => {
      if (CODE.includes(key) && typeof value === 'string') return [key, this.inCode(value)];
      return [key, texts.includes(key) ? words(value) : value];
    });
    return Object.fromEntries(entries) as T;
  }

  private task(task: Task): Task {
    const { cases, solution } = task;
    const [judge, variants] = [task.judge?.bind(task), task.variants?.bind(task)];
    const inward = <T extends { program: Program }>(context: T): T => ({
      ...context,
      program: this.program(context.program),
    });
    const examples = (all: readonly Case[]): Case[] => all.map((one) => this.fields(one, []));
    return {
      ...this.fields(task),
      id: this.out(task.id),
      cases:
        typeof cases === 'function'
          ? (context) => examples(cases(inward(context)))
          : examples(cases),
      solution:
        typeof solution === 'function'
          ? (context) => [solution(inward(context))].flat().map(this.inCode)
          : solution && this.inCode(solution),
      mistakes: task.mistakes?.map((mistake) => this.fields(mistake)),
      ...(variants && { variants: (probe, convention) => variants(this.probe(probe), convention) }),
      ...(judge && {
        judge: (trial, context) => {
          const verdict = judge(trial, inward(context));
          return typeof verdict === 'object'
            ? this.fields(verdict, [...VERDICT, 'expected', 'got'])
            : verdict;
        },
      }),
    };
  }

  private reviewed(convention: unknown): unknown {
    const isReviewed =
      typeof convention === 'object' && convention !== null && 'review' in convention;
    return isReviewed ? this.fields(convention, VERDICT) : convention;
  }

  private probe(probe: Probe): Probe {
    const call = ({ helpers, ...rest }: Call): Call => ({
      ...this.fields(rest, []),
      name: this.out(rest.name),
      helpers: helpers && { ...this.fields(helpers), names: helpers.names.map((n) => this.out(n)) },
    });
    const program = (): Program => this.program(probe.program);
    return this.once(probe, () => ({
      get program() {
        return program();
      },
      callAll: (calls) => probe.callAll(calls.map(call)),
    }));
  }

  private program(program: Program): Program {
    const back = (name: string): string => this.oldNames.get(name) ?? name;
    return this.once(program, () => ({
      ...program,
      defined: program.defined.map(back),
      functions: new Map(
        [...program.functions].map(([id, found]) => [
          back(id),
          { ...found, calls: found.calls.map(back) },
        ]),
      ),
    }));
  }

  private out(name: string): string {
    return this.newNames.get(name) ?? name;
  }

  /** An exercise may remember what it has learnt of a copy by the object itself. */
  private once<T extends object>(key: T, make: () => T): T {
    if (!this.seen.has(key)) this.seen.set(key, make());
    return this.seen.get(key) as T;
  }
}
