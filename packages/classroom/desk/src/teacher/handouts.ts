import { fromBase64 } from '@exodus/bytes/base64.js';
import { adaptExercise, handoutFiles, type Book, type Exercise } from '@nsi/grader';
import { KIT, writePupilPage, type Kit, type PupilPageOptions } from '../pupil/write';
import { detectorScript } from '../ui/detector';
import { packedFiles, unpack } from '../ui/packed';
import { exerciseOf, originalOf } from './state/exercise';

/** The book's Run, names and points. Its seed is private, and stays out of every handout. */
async function optionsOf(book: Book): Promise<PupilPageOptions> {
  const { tasks } = await exerciseOf(book);
  const weights = book.settings.weights.filter(
    ({ name, points }) => points > 0 && tasks.some(({ id }) => id === name),
  );
  const points = Object.fromEntries(weights.map((weight) => [weight.name, weight.points]));
  const { locale, stage, rename } = book.run;
  const { outOf, criteria } = book.settings;
  const isCounted = (id: string): boolean =>
    book.exercise.tasks.some(({ name }) => name === id) &&
    !book.settings.weights.some(({ name, points }) => name === id && points === 0);
  const uncounted = tasks.map(({ id }) => id).filter((id) => !isCounted(id));
  return { locale, stage, rename, points, outOf, criteria, uncounted };
}

async function textsOf(original: Exercise, book: Book): Promise<Map<string, string>> {
  const options = await optionsOf(book);
  return handoutFiles(adaptExercise(original, options), options);
}

/** The files to give pupils: those of `nsi exercise export`. */
export async function handoutsOf(book: Book): Promise<Map<string, string | Uint8Array>> {
  const original = await originalOf(book);
  const adapted = adaptExercise(original, await optionsOf(book));
  const attached = Object.entries(adapted.attached ?? {}).map(
    ([path, text]) => [path, fromBase64(text)] as const,
  );
  const texts = [...(await textsOf(original, book)), await pupilPageOf(book)];
  return new Map<string, string | Uint8Array>([...texts, ...attached]);
}

export async function pupilPageOf(book: Book): Promise<[name: string, html: string]> {
  const kit = (await unpack((await packedFiles(KIT))[KIT]).json()) as Kit;
  const python = await packedFiles('python/');
  const script = detectorScript() + kit.script;
  return writePupilPage(await originalOf(book), await optionsOf(book), { ...kit, script }, python);
}

export async function statementOf(book: Book): Promise<string> {
  const [page] = (await textsOf(await originalOf(book), book)).values();
  return page;
}
