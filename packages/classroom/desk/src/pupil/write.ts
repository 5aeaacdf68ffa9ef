// Writes the pupil's page, in Node and at the desk alike. All that gets into it is chosen here.
import type { Locale } from '@nsi/core';
import { adaptExercise, handoutFiles, publicPart, viewOfCopy } from '@nsi/grader';
import type { Adaptation, Exercise, HandoutOptions, PythonUnderstanding } from '@nsi/grader';
import { htmlOf, type Packed } from '../page';

/** What every pupil's page is made from. */
export interface Kit {
  readonly script: string;
  readonly style: string;
  /** By id, the script that defines an exercise of the catalogue, without its answers. */
  readonly catalogue: Readonly<Record<string, string>>;
}

/** The kit's name among the desk's packed files. */
export const KIT = 'pupil.json';

/** The Run, the public seed, the names and the points. The exercise is given without them. */
export interface PupilPageOptions extends HandoutOptions, Adaptation {}

/** What the page knows of its exercise. */
export interface Sheet extends Omit<PupilPageOptions, 'points'> {
  readonly locale: Locale;
  readonly id: string;
  readonly title: string;
  /** As a page of HTML. */
  readonly statement: string;
  readonly starter: Readonly<Record<string, string>>;
  /** Without it, the exercise is the catalogue's. */
  readonly python?: PythonUnderstanding;
  /** Under which the browser keeps the pupil's work. */
  readonly key: string;
  /** Under the exercise's own names: by them, her work outlives a new title. */
  readonly tasks: readonly string[];
}

/** The page's name and text, for an exercise of the catalogue or a teacher's Python file. */
export async function writePupilPage(
  original: Exercise,
  { locale = 'fr', seed = 'public', stage, rename, points, ...scale }: PupilPageOptions,
  { script, style, catalogue }: Kit,
  packed: Packed,
): Promise<[name: string, html: string]> {
  const exercise = adaptExercise(original, { rename, points });
  const { id, title: wording = id } = exercise;
  const title = typeof wording === 'string' ? wording : wording[locale];
  const python = exercise.marker?.publicPart && publicPart(exercise);
  const [[, statement], ...others] = await handoutFiles(exercise, {
    ...scale,
    locale,
    seed,
    stage,
  });
  const starter = starterAmong(others);
  const tasks = original.tasks.map((task) => task.id);
  // Many a file is `corrige.py`.
  const key = JSON.stringify([id, python?.title, tasks[0]]);
  const names = { id, title, key, tasks };
  const data: Sheet = { ...names, locale, seed, stage, rename, statement, starter, python };
  return [
    locale === 'fr' ? 'verifier.html' : 'check.html',
    htmlOf({ title, locale, style, data, packed, script: (python ? '' : catalogue[id]) + script }),
  ];
}

/** The programs among the handouts. Of the self-test, a copy's view keeps nothing. */
function starterAmong(handouts: readonly [string, string][]): Sheet['starter'] {
  const { files } = viewOfCopy({ name: '', files: Object.fromEntries(handouts) });
  return Object.fromEntries(
    handouts.filter(([name]) => name.endsWith('.py') && files[name].trim()),
  );
}
