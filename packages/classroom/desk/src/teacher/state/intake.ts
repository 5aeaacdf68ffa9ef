// Every file that the teacher gives. One that is refused changes nothing.
import { isGameError } from '@nsi/core';
import { exercises } from '@nsi/exercises';
import * as grader from '@nsi/grader';
import type { Book, Copy, Intake, ListedPupil, PythonSource } from '@nsi/grader';
import { bytesOf, type Picked } from '../../ui/files';
import { count, explain, locale, say, t } from '../../ui/language';
import { binder, change, changeBook, onBook, openNew, undo } from './binder';
import { checkGradable, loadPython } from './exercise';
import { isStopped } from './grading';
import { attempt, message, tell } from './messages';
import { addressOf, go, route } from './route';

const MAX_MEGABYTES = 200;
const MAX_NAMES = 8;

export const isLoose = ({ path }: Picked): boolean => !/\/|\.zip$/i.test(path);
const isTable = ({ path }: Picked): boolean => /^[^/]*\.csv$/i.test(path);

/** Hands the files, if she chose any, to a function that takes them. */
export function take(
  given: Promise<Picked[]>,
  taker: (files: Picked[]) => Promise<void>,
): Promise<void> {
  return attempt(async () => {
    const files = await given;
    if (files.length === 0) return;
    if (message.value?.tone === 'bad') message.value = undefined;
    await attempt(() => taker(files), t('Lecture…', 'Reading…'));
  });
}

export function read(file: Picked): Promise<Uint8Array> {
  if (file.bytes.size <= MAX_MEGABYTES * 1e6) return bytesOf(file);
  const { path } = file;
  throw new Error(
    t(`« ${path} » dépasse ${MAX_MEGABYTES} Mo.`, `"${path}" is over ${MAX_MEGABYTES} MB.`),
  );
}

export async function startExercise(id: string): Promise<void> {
  const book = await grader.createBook(exercises[id], { locale: locale.value });
  await openNew({ name: book.exercise.title, book }, 'exercise', { isKept: false });
}

export async function takeBook([file]: Picked[]): Promise<void> {
  const book = grader.parseBook(new TextDecoder().decode(await read(file)));
  await openNew({ name: file.path.replace(/\.json$/i, ''), book, isFiled: true }, 'class');
}

export async function bookFor(source: PythonSource): Promise<Book> {
  return grader.createBook(await loadPython(source), { locale: locale.value, source });
}

async function copiesIn(files: Picked[], single = false): Promise<Copy[]> {
  const copies: Copy[] = [];
  if (files.length === 0) return copies;
  for await (const copy of await grader.readFiles(files, { single })) copies.push(copy);
  return copies;
}

async function parsed<T>(file: Picked, parse: (bytes: Uint8Array) => T): Promise<T | undefined> {
  try {
    return parse(await read(file));
  } catch {
    return undefined;
  }
}

export function areWorksheets(files: Picked[]): Promise<boolean[]> {
  const isOne = async (file: Picked): Promise<boolean> =>
    isTable(file) && (await parsed(file, grader.parseWorksheet)) !== undefined;
  return Promise.all(files.map(isOne));
}

/** The copies among these files, and the tables that came along: a worksheet, a class list. */
export async function classIn(
  given: Picked[],
): Promise<{ packed: Copy[]; loose: Copy[]; tables: Picked[] }> {
  const areSheets = await areWorksheets(given);
  // Beside a loose program, a table may be its data.
  const mayBeData = given.some((file) => isLoose(file) && !isTable(file));
  const tables = given.filter((file, at) => areSheets[at] || (isTable(file) && !mayBeData));
  const files = given.filter((file) => !tables.includes(file));
  const packed = await copiesIn(files.filter((file) => !isLoose(file)));
  const loose = await copiesIn(files.filter(isLoose));
  const all = [...packed, ...loose];
  if (files.length > 0 && all.every(({ problem, moodleId }) => problem && moodleId === undefined)) {
    const cause = all.at(0)?.problem;
    const lead = t('Aucun programme Python dans', 'No Python program in');
    throw new Error(`${lead} ${files[0].path.split('/')[0]}. ${cause ? say(cause) : ''}`);
  }
  return { packed, loose, tables };
}

export async function takeCopies(given: Picked[], { stays = false } = {}): Promise<void> {
  const id = binder.value?.id;
  const { packed, loose, tables } = await classIn(given);
  if (binder.value?.id !== id) return;
  if (tables.length === given.length) return takeTable(tables);
  admit((book) => {
    const first = grader.addCopies(book, packed);
    return [first, addLoose(first.book, loose)];
  });
  if (!stays) go(addressOf('class'));
  for (const table of tables) await takeTable([table], { stays: true });
}

function addLoose(book: Book, copies: Copy[]): Intake {
  try {
    return grader.addCopies(book, copies, { loose: true });
  } catch (error) {
    if (!isGameError(error) || error.code !== 'bad-pupil') throw error;
    const name = String(error.details.name);
    throw new Error(
      t(
        `Il y a déjà une autre copie nommée « ${name} ». Pour dire de qui est celle-ci, ouvrez « Élèves » et choisissez « Remplacer » ou « Donner une copie » sur sa ligne.`,
        `There is already another copy named "${name}". To say whose this one is, open "Pupils" and choose "Replace" or "Give a copy" on her line.`,
      ),
      { cause: error },
    );
  }
}

export async function takeCopyFor(name: string, files: Picked[]): Promise<void> {
  const copies = await copiesIn(files, true);
  if (copies.length !== 1) throw new Error(t('Donnez une seule copie.', 'Give one copy only.'));
  admit((book) => [grader.addCopyFor(book, name, copies[0])]);
}

function admit(takeIn: (book: Book) => Intake[]): void {
  let intakes: Intake[] = [];
  changeBook((book) => {
    checkGradable(book);
    intakes = takeIn(book);
    return intakes[intakes.length - 1].book;
  });
  isStopped.value = false;
  const fates = [
    ['added', t('Copies ajoutées', 'Copies added')],
    ['replaced', t('Copies remplacées', 'Copies replaced')],
    ['unchanged', t('Copies inchangées', 'Copies unchanged')],
    ['outdated', t('Anciennes versions ignorées', 'Earlier versions ignored')],
  ] as const;
  const lines = fates.flatMap(([fate, label]) => {
    const names = intakes.flatMap((intake) => intake[fate]);
    const shown = names.length > MAX_NAMES ? names.length : names.join(', ');
    return names.length > 0 ? t(`${label} : ${shown}`, `${label}: ${shown}`) : [];
  });
  tell(lines, undo);
}

export function applyClassList(list: readonly ListedPupil[]): void {
  changeBook((book) => grader.setClassList(book, list));
  tell(t(`Liste de la classe : ${sizeOf(list)}`, `Class list: ${sizeOf(list)}`), undo);
}

const sizeOf = (list: readonly ListedPupil[]): string =>
  count(list.length, t('élève', 'pupil'), t('élèves', 'pupils'));

export async function takeClassList([file]: Picked[]): Promise<void> {
  applyClassList(grader.parseClassList(await read(file)));
}

export async function takeWorksheet([file]: Picked[], { stays = false } = {}): Promise<void> {
  const worksheet = { name: file.path, bytes: await read(file) };
  const { participants = [] } = grader.parseWorksheet(worksheet.bytes);
  const learn = onBook((book) => grader.addParticipants(book, participants));
  change((now) => ({ ...learn(now), worksheet }));
  if (!stays && binder.value?.book?.copies.length) go(addressOf('export'));
  else
    tell(
      t(
        'La feuille de Moodle est prise : elle sera remplie dans « Exporter ».',
        'Moodle’s worksheet is in: it will be filled under "Export".',
      ),
      undo,
    );
}

/** Moodle's worksheet, else the class list. Nearly any table reads as a list, so she is asked. */
export async function takeTable([file]: Picked[], { stays = false } = {}): Promise<void> {
  const [isSheet] = await areWorksheets([file]);
  if (!isSheet && route.value.tab === 'pupils') return takeClassList([file]);
  const list = isSheet ? undefined : await parsed(file, grader.parseClassList);
  try {
    await takeWorksheet([file], { stays });
  } catch (error) {
    if (!list) throw error;
    const names = `${sizeOf(list)} (${list[0].name}…)`;
    const question = t(
      `« ${file.path} » est-il plutôt la liste de la classe ? On y lit ${names}.`,
      `Is "${file.path}" the class list instead? It reads as ${names}.`,
    );
    const accept = (): void => {
      applyClassList(list);
      go(addressOf('pupils'));
    };
    const offer = { label: t('Oui, c’est la liste', 'Yes, it is the list'), accept };
    message.value = { tone: 'good', lines: [explain(error), question], offer, isLasting: true };
  }
}
