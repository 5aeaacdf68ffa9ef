// A teacher's own solution, with its checks, as an exercise.
import { toBase64 } from '@exodus/bytes/base64.js';
import type { CallError } from '@nsi/sandbox';
import { defineExercise, type Exercise, type PythonSource } from '../../exercise/exercise';
import { renamer } from '../../exercise/rename';
import { importsIn, importsShownIn } from '../../python/syntax';
import { markerOf } from './marker';
import { refusal } from './problems';
import type { Remark } from './remarks';
import { ask, SECONDS, withoutCopy, type Engines, type PythonOptions } from './pipe';
import { checkSource, flatten, importsOf, names } from './source';
import type { PythonUnderstanding, Understanding } from './understanding';

type Reply = Omit<Understanding, 'id' | 'stem' | 'title' | 'statement' | 'attached' | 'starts'> & {
  readonly docstring: string;
  /** Her tasks, and the functions that they call. */
  readonly solution: string;
  readonly refusal?: Remark;
};

/**
 * Reads and runs a teacher's file, in the sandbox. Rejects with `bad-exercise` if it is no exercise.
 */
export async function loadPythonExercise(
  source: PythonSource,
  options: PythonOptions = {},
): Promise<Exercise> {
  return pythonExercise(await understandPython(source, options), options);
}

/** The slow half of `loadPythonExercise`. */
export async function understandPython(
  source: PythonSource,
  options: PythonOptions = {},
): Promise<PythonUnderstanding> {
  checkSource(source);
  const { main } = source;
  const { files, starts } = flatten(source);
  const stopped = (error: CallError): never => {
    throw refusal({ main }, { kind: 'stopped', error });
  };
  const needed = { ...options, engines: enginesFor(source, options.engines) };
  const { docstring, solution, ...reply } = await withoutCopy(source.data, needed, (sandbox) =>
    ask<Reply>(sandbox, 'understand', { main, files }, stopped, SECONDS),
  );
  if (reply.refusal) throw refusal({ main, starts }, reply.refusal);
  const id = main.replace(/^.*[/\\]|\.[^.]*$/g, '');
  const [title, ...lines] = docstring.trim().split('\n');
  const seen = [reply.given, ...reply.tasks.map(({ stub }) => stub)];
  const shown = [docstring, ...reply.tasks.map(({ example }) => example)].join('\n');
  const understanding: Understanding = {
    ...reply,
    id,
    stem: stemOf(id, title, Object.keys(files)),
    title: title.replace(/^#+ */, '') || id,
    statement: lines
      .join('\n')
      .replace(/^\s*[=-]{3,}\s*\n/, '')
      .trim(),
    source,
    attached: attachedOf(source.data, files, seen, shown, solution),
    starts,
  };
  return understanding;
}

/** The quick half of `loadPythonExercise`. */
export function pythonExercise(
  understood: PythonUnderstanding,
  options: Pick<PythonOptions, 'engines'> = {},
): Exercise {
  const understanding = understood as Understanding;
  const { id, stem, title, statement, given, attached, plan, source } = understanding;
  const engines = source && enginesFor(source, options.engines);
  const kept = Object.keys(plan.parts).map((part) => [part, part] as const);
  const renamed = renamer({ ...Object.fromEntries(kept), ...plan.aliases });
  return defineExercise({
    id,
    title: renamed(title),
    statement: renamed(statement),
    markdown: true,
    stem,
    attached,
    given: renamed(given),
    tasks: understanding.tasks.map((task) => ({
      id: plan.aliases[task.id] ?? task.id,
      points: task.points,
      stage: task.stage,
      ...(task.byHand && { byHand: true }),
      signature: renamed(task.signature),
      statement: renamed(task.statement),
      example: renamed(task.example),
      stub: renamed(task.stub),
      parameters: task.parameters ?? undefined,
      cases: [],
    })),
    marker: markerOf(understanding, engines),
    ...(source && { python: { source } }),
  });
}

/**
 * What pupils may see of a Python exercise: no solution and no hidden check. `pythonExercise` makes
 * of it an exercise that tries the examples, where a task that needs a failed one is `waiting`.
 */
export function publicPart({ marker, tasks }: Exercise): PythonUnderstanding {
  const part = marker?.publicPart?.(tasks);
  if (!part) throw new TypeError('Expected an exercise that was made from a Python file.');
  return part as PythonUnderstanding;
}

/** The file's name less its `corrige`, else the first words of the title. */
function stemOf(id: string, title: string, paths: readonly string[]): string {
  const wordsOf = (text: string): string[] =>
    (
      text
        .normalize('NFD')
        .replace(/\p{M}/gu, '')
        .toLowerCase()
        .match(/[a-z\d]+/g) ?? []
    ).filter((word) => !/^(corr?|corriges?|correction|solutions?|sol|prof)$/.test(word));
  const stem =
    [id, title].map((text) => wordsOf(text).slice(0, 5).join('_')).find(Boolean) ?? 'exercice';
  return stem !== id && paths.includes(`${stem}.py`) ? `${stem}_eleve` : stem;
}

/** They take a moment to load, which only a file that imports them pays. */
function enginesFor(source: PythonSource, engines?: Engines): Engines | undefined {
  return Object.values(flatten(source).files).some((code) => importsIn(code).includes('nsi'))
    ? engines
    : undefined;
}

/** The modules that the handout imports, and the data that it or the solution names. */
function attachedOf(
  data: PythonSource['data'] = {},
  files: PythonSource['files'],
  starter: readonly string[],
  prose: string,
  solution: string,
): Record<string, string> {
  const attached = new Map<string, string>();
  const texts = [prose, ...starter];
  const handout = texts.join('\n');
  for (const [rank, code] of texts.entries()) {
    for (const name of rank === 0 ? importsShownIn(code) : importsOf(code)) {
      const stem = name.replaceAll('.', '/');
      for (const path of [`${stem}.py`, `${stem}/__init__.py`]) {
        if (!Object.hasOwn(files, path) || attached.has(path)) continue;
        attached.set(path, toBase64(new TextEncoder().encode(files[path])));
        texts.push(files[path]);
      }
    }
  }
  const code = [...texts, solution].join('\n');
  const read = Object.entries(data).filter(([path]) => names(code, path) || handout.includes(path));
  return Object.fromEntries([...attached, ...read]);
}
