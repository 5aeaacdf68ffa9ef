// A teacher's own solution, with its checks, as an exercise.
import { toBase64 } from '@exodus/bytes/base64.js';
import { defineExercise, type Exercise, type PythonSource } from '../../exercise/exercise';
import { renamer } from '../../exercise/rename';
import { importsIn, importsShownIn } from '../../python/syntax';
import { correctedOf } from './forms/beside';
import { proseOf, withPieces } from './forms/cells';
import { gradedCells, hiddenLines } from './forms/nbgrader';
import { headingOf, isSolutionName, stemOf, withoutCorrige } from './heading';
import { codeOf, isNotebook, lineCount, papersOf, stemOfPath } from './papers';
import { markerOf } from './marker';
import { refusal } from './problems';
import type { Remark } from './remarks';
import { wordingOf } from './rules';
import { askOfHers, withoutCopy, type Engines, type PythonOptions } from './pipe';
import { checkSource, importsOf, names } from './source';
import type { PythonUnderstanding, Understanding } from './understanding';

type Reply = Omit<Understanding, 'id' | 'stem' | 'title' | 'statement' | 'attached' | 'sheets'> & {
  readonly docstring: string;
  /** Her tasks, and the functions that they call. */
  readonly solution: string;
  /** The texts that her checks give to a task, some of which name files. */
  readonly arguments: readonly string[];
  /** With no subject, the given code and the stubs, each with its line. */
  readonly pieces: readonly (readonly [number, string])[];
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
  const papers = papersOf(source);
  const { main, subject, sheets, modules } = papers;
  const text = papers.solution + papers.tests;
  const request = {
    main,
    text,
    moduleEnds: sheets
      .slice(1, sheets.findIndex(({ path }) => path === main) + 1)
      .map(({ from }) => from),
    testsFrom: lineCount(papers.solution) + 1,
    subjectFrom: lineCount(text) + 1,
    ...(subject && { subject: subject.code }),
    isMisnamed: isSolutionName(source.subject ?? '') && !isSolutionName(main),
    hasOwnTests: papers.hasOwnTests,
    isCodex: papers.hasOwnTests && main === correctedOf(source.subject ?? ''),
    ownModules: papers.ownModules,
    hidden: hiddenLines(papers.solution),
    cells: isNotebook(main) ? gradedCells(source.files[main], sheets[0].starts) : [],
    modules,
    examples: source.examples ?? 0,
  };
  const needed = { ...options, engines: enginesFor(source, options.engines) };
  const answer = await withoutCopy(source.data, needed, (sandbox) =>
    askOfHers<Reply>(sandbox, 'understand', request, { main }),
  );
  if (answer.refusal) throw refusal(papers, answer.refusal);
  const { docstring, solution, arguments: passed, pieces, ...reply } = answer;
  const id = stemOfPath(main);
  const own = source.files[main];
  const hasProse = !subject && isNotebook(main) && proseOf(own) !== '';
  const notebook = hasProse ? withPieces(own, sheets[0].starts, pieces) : subject?.notebook;
  const { title, statement } = headingOf(docstring, notebook && proseOf(notebook));
  const stem = source.subject
    ? stemOfPath(source.subject)
    : stemOf(id, title, Object.keys(modules));
  const seen = [subject?.program ?? reply.given, ...reply.tasks.map(({ stub }) => stub)];
  const shown = [statement, ...reply.tasks.map(({ example }) => example)].join('\n');
  const isWhole = subject !== undefined || reply.plan.program !== '';
  const program = isWhole ? withoutChecks(papers.solution, reply.plan, !subject) : solution;
  const read = [program, ...passed.map((name) => `"${name}"`)].join('\n');
  const understanding: Understanding = {
    ...reply,
    id,
    stem,
    title: title || (subject || withoutCorrige(id) !== id ? stem : id),
    statement,
    ...(subject && { starter: subject.program }),
    ...(notebook !== undefined && { notebook }),
    source,
    attached: attachedOf(source.data, modules, seen, shown, read),
    sheets,
  };
  return understanding;
}

/** The quick half of `loadPythonExercise`. */
export function pythonExercise(
  understood: PythonUnderstanding,
  options: Pick<PythonOptions, 'engines'> = {},
): Exercise {
  const understanding = understood as Understanding;
  const { id, stem, title, statement, given, starter, notebook, attached, plan, source } =
    understanding;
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
    starter: starter && renamed(starter),
    notebook: notebook && renamed(notebook),
    tasks: understanding.tasks.map((task) => ({
      id: plan.aliases[task.id] ?? task.id,
      points: task.points,
      stage: task.stage,
      ...(task.byHand && { byHand: true }),
      signature: renamed(task.signature),
      statement: renamed(task.statement),
      rule: wordingOf(plan.rules[task.id]),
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

/** They take a moment to load, which only a file that imports them pays. */
function enginesFor(source: PythonSource, engines?: Engines): Engines | undefined {
  return Object.entries(source.files).some(
    ([path, text]) => /\bnsi\b/.test(text) && importsIn(codeOf(path, text).code).includes('nsi'),
  )
    ? engines
    : undefined;
}

/**
 * A file that only her checks name may hold their answers. With a subject, what a check needs may
 * be an answer; without, it is part of the check.
 */
function withoutChecks(solution: string, plan: Understanding['plan'], andNeeds: boolean): string {
  const lines = solution.split('\n');
  const checks = Object.values(plan.checks).flat();
  const needs = andNeeds ? checks.flatMap((at) => plan.steps[at].needs) : [];
  for (const { line, source } of [...checks, ...needs].map((at) => plan.steps[at]))
    lines.fill('', line - 1, line - 1 + source.trimEnd().split('\n').length);
  return lines.join('\n');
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
