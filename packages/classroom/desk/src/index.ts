import { exercises } from '@nsi/exercises';
import { pupilScripts } from '@nsi/exercises/scripts';
import type { Exercise } from '@nsi/grader';
import python from 'pyodide?notices';
import { covers } from './covers';
import { pack, packPython } from './pack';
import { htmlOf, type DeskData } from './page';
import pupil from './pupil/main?page';
import { KIT, writePupilPage, type Kit, type PupilPageOptions } from './pupil/write';
import launch from './teacher/launch?global';
import desk from './teacher/main?page';

export type { PupilPageOptions };

const kit: Kit = { ...pupil, script: python + pupil.script, catalogue: pupilScripts };

/** The text of `nsi.html`: the teacher's desk, with Python and the catalogue in it. */
export async function deskPage(): Promise<string> {
  const packed = { ...(await packPython()), ...(await pack({ [KIT]: JSON.stringify(kit) })) };
  const { script } = await pack({ script: desk.script });
  const data: DeskData = { script, covers: covers() };
  const carried = [desk.script, kit.script, ...Object.values(kit.catalogue)];
  const { style } = desk;
  return htmlOf({
    title: 'Bureau NSI',
    locale: 'fr',
    style,
    script: launch,
    data,
    carried,
    packed,
  });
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
  return writePupilPage(exercise, options, kit, await packPython());
}
