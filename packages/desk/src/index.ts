import { packPython } from './pack';
import { htmlOf } from './page';
import desk from './teacher/main?page';

/** The text of `nsi.html`: the teacher's desk, with Python and the catalogue in it. */
export async function deskPage(): Promise<string> {
  return htmlOf({ ...desk, title: 'Bureau NSI', locale: 'fr', packed: await packPython() });
}
