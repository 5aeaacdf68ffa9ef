// Every file that the teacher gives. One that is refused changes nothing.
import { isGameError } from '@nsi/core';
import { betterFit, exercises } from '@nsi/exercises';
import * as grader from '@nsi/grader';
import type { Book, Copy, Exercise, Intake, PythonSource } from '@nsi/grader';
import { signal } from '@preact/signals';
import { bytesOf, type Picked } from '../../ui/files';
import { explain, locale, say, t } from '../../ui/language';
import { countPupils } from '../counts';
import { binder, change, changeBook, onBook, undo } from './binder';
import { findClass, startAssignment, target, withList } from './classes';
import { checkGradable, exerciseOf, loadPython } from './exercise';
import { isStopped } from './grading';
import { attempt, message, tell } from './messages';
import { addressOf, go, route } from './route';

const MAX_MEGABYTES = 200;
const MAX_NAMES = 8;

/** Copies that came before their exercise. They go into the next class or tournament that is opened. */
export const parcel = signal<{ files: Picked[]; size: number; fit?: Exercise } | undefined>(
  undefined,
);

export const isLoose = ({ path }: Picked): boolean => !/\/|\.zip$/i.test(path);
const isTable = ({ path }: Picked): boolean => /^[^/]*\.(csv|xlsx)$/i.test(path);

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
  await startAssignment({ name: book.exercise.title, book }, 'exercise', { isKept: false });
}

/** The first book of the open assignment. */
export async function bookFor(source: PythonSource): Promise<Book> {
  const its = await findClass(binder.value?.class?.id);
  const options = { locale: locale.value, source };
  return withList(await grader.createBook(await loadPython(source), options), its);
}

async function parsed<T>(
  file: Picked,
  parse: (bytes: Uint8Array) => T | Promise<T>,
): Promise<T | undefined> {
  try {
    return await parse(await read(file));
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
  exercise?: Exercise,
): Promise<{ copies: Copy[]; loose: number; tables: Picked[] }> {
  const areSheets = await areWorksheets(given);
  // Beside a loose program, a table may be its data.
  const mayBeData = given.some((file) => isLoose(file) && !isTable(file));
  const tables = given.filter((file, at) => areSheets[at] || (isTable(file) && !mayBeData));
  const files = given.filter((file) => !tables.includes(file));
  if (files.length === 0) return { copies: [], loose: 0, tables };
  const found = await grader.readFiles(files, { exercise });
  const copies: Copy[] = [];
  for await (const copy of found) copies.push(copy);
  if (copies.every(({ problem, moodleId }) => problem && moodleId === undefined)) {
    const cause = copies.at(0)?.problem;
    const lead = t('Aucun programme Python dans', 'No Python program in');
    throw new Error(`${lead} ${files[0].path.split('/')[0]}. ${cause ? say(cause) : ''}`);
  }
  return { copies, loose: found.loose, tables };
}

export async function takeCopies(given: Picked[], { stays = false } = {}): Promise<void> {
  const { id, book } = binder.value ?? {};
  // A book that cannot be graded still takes a worksheet.
  const exercise = book && (await exerciseOf(book).catch(() => undefined));
  const { copies, loose, tables } = await classIn(given, exercise);
  if (binder.value?.id !== id) return;
  if (copies.length === 0) return takeTable(tables);
  try {
    admit((now) => grader.addCopies(now, copies, { loose }));
  } catch (error) {
    if (!isGameError(error)) throw error;
    if (error.details.isOtherWork) return offerAssignment(given, copies);
    throw error.code === 'bad-pupil' ? clash(String(error.details.name)) : error;
  }
  if (!stays) go(addressOf('class'));
  for (const table of tables) await takeTable([table], { stays: true });
}

function clash(name: string): Error {
  return new Error(
    t(
      `Il y a déjà une autre copie nommée « ${name} ». Pour dire de qui est celle-ci, ouvrez « Élèves » et choisissez « Remplacer » ou « Donner une copie » sur sa ligne.`,
      `There is already another copy named "${name}". To say whose this one is, open "Pupils" and choose "Replace" or "Give a copy" on her line.`,
    ),
  );
}

/** Another assignment gets a book of its own, in the same class. */
async function offerAssignment(given: Picked[], copies: Copy[]): Promise<void> {
  const fit = await betterFit({ id: '', tasks: [] }, copies);
  const its = binder.value?.class;
  const title = say(fit?.title ?? fit?.id ?? '');
  const accept = async (): Promise<void> => {
    if (!fit) {
      target.value = its;
      parcel.value = { files: given, size: copies.length };
      go('#');
      return;
    }
    const book = await grader.createBook(fit, { locale: locale.value });
    await startAssignment({ name: title, book }, 'class', { classId: its?.id });
    await takeCopies(given);
  };
  const label = fit
    ? t(`Corriger comme « ${title} »`, `Grade as "${title}"`)
    : t('Choisir leur exercice', 'Choose their exercise');
  const offer = { label, accept };
  const said = t(
    'Ces copies sont celles d’un autre devoir : celui-ci n’est pas modifié. Elles peuvent faire le devoir suivant de la classe.',
    'These copies are of another assignment: this one is unchanged. They can make the class’s next assignment.',
  );
  message.value = { tone: 'good', lines: [said], offer, isLasting: true };
}

export async function takeCopyFor(name: string, files: Picked[]): Promise<void> {
  admit(await grader.takeIn(await grader.readFiles(files, { single: true }), name));
}

function admit(takeIn: (book: Book) => Intake): void {
  let intake: Intake | undefined;
  changeBook((book) => {
    checkGradable(book);
    intake = takeIn(book);
    return intake.book;
  });
  isStopped.value = false;
  const fates = [
    ['added', t('Copies ajoutées', 'Copies added')],
    ['replaced', t('Copies remplacées', 'Copies replaced')],
    ['unchanged', t('Copies inchangées', 'Copies unchanged')],
    ['outdated', t('Anciennes versions ignorées', 'Earlier versions ignored')],
  ] as const;
  const lines = fates.flatMap(([fate, label]) => {
    const names = intake?.[fate] ?? [];
    const shown = names.length > MAX_NAMES ? names.length : names.join(', ');
    return names.length > 0 ? t(`${label} : ${shown}`, `${label}: ${shown}`) : [];
  });
  tell(lines, undo);
}

export function applyClassList({ pupils, notes }: grader.ClassList): void {
  changeBook((book) => grader.setClassList(book, pupils));
  const size = t(
    `Liste de la classe : ${countPupils(pupils.length)}`,
    `Class list: ${countPupils(pupils.length)}`,
  );
  message.value = {
    tone: 'good',
    lines: [size, ...notes.map(say)],
    undo,
    isLasting: notes.length > 0,
  };
}

export async function takeClassList([file]: Picked[]): Promise<void> {
  applyClassList(await grader.readClassList(await read(file)));
}

export async function takeWorksheet([file]: Picked[], { stays = false } = {}): Promise<void> {
  const worksheet = { name: file.path, bytes: await read(file) };
  const { participants } = grader.parseWorksheet(worksheet.bytes);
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
  const list = isSheet ? undefined : await parsed(file, grader.readClassList);
  try {
    await takeWorksheet([file], { stays });
  } catch (error) {
    if (!list) throw error;
    const names = `${countPupils(list.pupils.length)} (${list.pupils[0].name}…)`;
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
