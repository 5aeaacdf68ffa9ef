import { exercises } from '@nsi/exercises';
import { pupilScripts } from '@nsi/exercises/scripts';
import type { Exercise } from '@nsi/grader';
import python from 'pyodide?notices';
import { covers } from './covers';
import detection from './detector?global';
import { pack, packPython } from './pack';
import { ANNEX, htmlOf, type DeskData } from './page';
import pupil from './pupil/main?page';
import { KIT, writePupilPage, type Kit, type PupilPageOptions } from './pupil/write';
import annex from './teacher/annex?bundle';
import desk from './teacher/main?page';

export type { PupilPageOptions };

const detector = `function nsiDetector(){\n${detection}return nsi}\n`;
const kit: Kit = { ...pupil, script: python + pupil.script, catalogue: pupilScripts };

/** The text of `nsi.html`: the teacher's desk, with Python and the catalogue in it. */
export async function deskPage(): Promise<string> {
  const later = await pack({ [KIT]: JSON.stringify(kit), [ANNEX]: annex });
  const packed = { ...(await packPython()), ...later };
  const data: DeskData = { covers: covers() };
  const carried = [annex, kit.script, ...Object.values(kit.catalogue)];
  const script = detector + desk.script;
  return htmlOf({ ...desk, script, title: 'Bureau NSI', locale: 'fr', data, carried, packed });
}

/**
 * The name and text of the page on which pupils check their work, for a Python exercise or one of
 * the catalogue. Any other has none: its solutions cannot be taken out of its JavaScript.
 */
export async function pupilPage(
  exercise: Exercise,
  options: PupilPageOptions = {},
): Promise<[name: string, html: string] | undefined> {
  if (!exercise.marker?.publicPart && exercises[exercise.id] !== exercise) return undefined;
  const script = detector + kit.script;
  return writePupilPage(exercise, options, { ...kit, script }, await packPython());
}
