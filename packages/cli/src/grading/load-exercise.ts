import { dirname, join } from 'node:path';
import { GameError, isGameError, isRecord } from '@nsi/core';
import { defineExercise, type Exercise, type PythonRoles } from '@nsi/grader';
import { choose, isFileName } from '../choose';
import { quoted } from '../files';
import { importFile } from '../import-file';
import { isPythonFile, loadPython, readPythonFile } from './load-python';

/** The files that an exercise was read from, which are no copies. */
export function exerciseFiles(
  name: string,
  { python }: Exercise,
  { subject, tests }: PythonRoles,
): string[] {
  if (!isFileName(name)) return [];
  const { files = {}, data = {} } = python?.source ?? {};
  const beside = Object.keys({ ...files, ...data }).map((path) => join(dirname(name), path));
  return [name, subject ?? [], tests ?? [], beside].flat();
}

/** An exercise of the catalogue, or the one that a file exports. */
export async function loadExercise(name: string, roles: PythonRoles = {}): Promise<Exercise> {
  if (isPythonFile(name)) return loadPython(await readPythonFile(name, roles));
  if ((roles.subject ?? roles.tests ?? roles.examples) !== undefined) {
    throw new GameError('bad-options', {
      fr: '--subject, --tests et --examples vont avec un corrigé en Python (.py ou .ipynb).',
      en: '--subject, --tests and --examples go with a solution in Python (.py or .ipynb).',
    });
  }
  if (!isFileName(name)) {
    const { exercises } = await import('@nsi/exercises');
    return choose(exercises, name, { fr: 'Exercice', en: 'Exercise' });
  }
  const exported = await importFile(name, ({ fr, en }, thrown) =>
    isGameError(thrown) && thrown.code === 'bad-exercise' ? thrown : cannotLoad(name, fr, en),
  );
  const named = Object.values(exported).filter((value) => isRecord(value) && 'tasks' in value);
  // A file that exports nothing passes for CommonJS, whose default is an empty object.
  const isEmpty = isRecord(exported.default) && Object.keys(exported.default).length === 0;
  const exercise =
    (isEmpty ? undefined : exported.default) ?? (named.length === 1 ? named[0] : undefined);
  if (exercise !== undefined) return defineExercise(exercise as Exercise);
  const line = 'export default defineExercise({ … })';
  throw cannotLoad(name, `il doit contenir « ${line} »`, `it must hold "${line}"`);
}

function cannotLoad(path: string, fr: string, en: string): GameError {
  const name = quoted(path);
  return new GameError('bad-exercise', {
    fr: `Erreur dans l’exercice, le fichier ${name} ne se charge pas : ${fr}.`,
    en: `Fault in the exercise, the file ${name} does not load: ${en}.`,
  });
}
