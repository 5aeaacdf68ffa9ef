import { spawnSync } from 'node:child_process';
import { realpathSync } from 'node:fs';
import { createRequire, register } from 'node:module';
import { pathToFileURL } from 'node:url';
import { GameError, isGameError, isRecord } from '@nsi/core';
import { defineExercise, type Exercise } from '@nsi/grader';
import { choose } from '../choose';
import { readText } from '../files';

/**
 * Module hooks for a teacher's file, which may be anywhere. An `@nsi` package that it cannot find
 * is taken from our own installation, and its `import` lines work whatever package.json is above it.
 */
const HOOKS = `
let given;
export function initialize(data) { given = data; }
export async function resolve(specifier, context, next) {
  const parents = [context.parentURL, ...(specifier.startsWith('@nsi/') ? given.homes : [])];
  let failure;
  for (const parentURL of parents) {
    try { return await next(specifier, { ...context, parentURL }); }
    catch (error) { failure ??= error; }
  }
  throw failure;
}
export function load(url, context, next) {
  return url === given.url ? { format: 'module', source: given.source, shortCircuit: true } : next(url, context);
}`;

/** Whether the user named a file, and not an exercise of the catalogue. */
export function isExerciseFile(name: string): boolean {
  return /[./\\]/.test(name);
}

/** An exercise of the catalogue, or the one that a file exports. */
export async function loadExercise(name: string): Promise<Exercise> {
  if (!isExerciseFile(name)) {
    const { exercises } = await import('@nsi/exercises');
    return choose(exercises, name, { fr: 'Exercice', en: 'Exercise' });
  }
  const source = await readText(name);
  const exported = await importFile(name, source);
  const named = Object.values(exported).filter((value) => isRecord(value) && 'tasks' in value);
  const exercise = exported.default ?? (named.length === 1 ? named[0] : undefined);
  if (exercise !== undefined) return defineExercise(exercise as Exercise);
  const line = 'export default defineExercise({ … })';
  throw cannotLoad(name, `il doit contenir « ${line} »`, `it must hold "${line}"`);
}

async function importFile(path: string, source: string): Promise<Record<string, unknown>> {
  if (!/\.[cm]?[jt]s$/i.test(path)) {
    throw cannotLoad(
      path,
      'on attend un fichier JavaScript (.js)',
      'expected a JavaScript file (.js)',
    );
  }
  const url = pathToFileURL(realpathSync(path)).href;
  const isModule = /\.m?js$/i.test(path) && /^\s*(import|export)\b/m.test(source);
  const catalogue = createRequire(import.meta.url).resolve('@nsi/exercises/package.json');
  const homes = [import.meta.url, pathToFileURL(catalogue).href];
  register(`data:text/javascript,${encodeURIComponent(HOOKS)}//${encodeURIComponent(url)}`, {
    data: { homes, ...(isModule && { url, source }) },
  });
  try {
    return (await import(url)) as Record<string, unknown>;
  } catch (error) {
    if (isGameError(error) && error.code === 'bad-exercise') throw error;
    const line = lineOf(error, url, source);
    const [fr, en] = line ? [` (ligne ${line})`, ` (line ${line})`] : ['', ''];
    const cause = isGameError(error) ? error.text : { fr: String(error), en: String(error) };
    throw cannotLoad(path, cause.fr + fr, cause.en + en);
  }
}

/** Node puts no line in a module's SyntaxError, but gives it when asked to check the source. */
function lineOf(error: unknown, url: string, source: string): string | undefined {
  if (!(error instanceof Error)) return undefined;
  const line = /^\d+/.exec(error.stack?.split(`${url}:`).at(1) ?? '')?.[0];
  if (line !== undefined || error.name !== 'SyntaxError') return line;
  const check = ['--input-type=module', '--check'];
  const { stderr } = spawnSync(process.execPath, check, { input: source, encoding: 'utf8' });
  return /^\[stdin\]:(\d+)/.exec(stderr)?.[1];
}

function cannotLoad(path: string, fr: string, en: string): GameError {
  const name = JSON.stringify(path);
  return new GameError('bad-exercise', {
    fr: `Erreur dans l’exercice, le fichier ${name} ne se charge pas : ${fr}.`,
    en: `Fault in the exercise, the file ${name} does not load: ${en}.`,
  });
}
