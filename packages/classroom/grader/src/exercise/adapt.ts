// An exercise with a teacher's own points and names.
import type { GameError } from '@nsi/core';
import { defineExercise, type Exercise } from './exercise';
import { Renaming } from './renaming';
import { badOption } from './validate';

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
  if (weights.size + names.size === 0) return exercise;
  const { tasks, ...rest } = names.size > 0 ? renamed(exercise, current) : exercise;
  const weighted = tasks.map((task, rank) => ({
    ...task,
    points: weights.get(rank) ?? task.points,
  }));
  return defineExercise({ ...rest, tasks: weighted });
}

function renamed(exercise: Exercise, names: readonly string[]): Exercise {
  const { id, tasks, solutions = [], marker } = exercise;
  if (marker && !marker.renamed) {
    throw badOption('rename', 'un exercice fait de fonctions', 'an exercise made of functions', id);
  }
  const table = Object.fromEntries(tasks.map((task, rank) => [task.id, names[rank]]));
  const texts = new Renaming(table, solutions.join('\n')).exercise(exercise);
  return { ...texts, marker: marker?.renamed?.(table) };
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
