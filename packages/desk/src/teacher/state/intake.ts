// Every file that the teacher gives. One that is refused changes nothing.
import { isGameError } from '@nsi/core';
import { exercises } from '@nsi/exercises';
import * as grader from '@nsi/grader';
import type { Book, Copy, Intake, PythonSource } from '@nsi/grader';
import { bytesOf, type Picked } from '../../ui/files';
import { count, locale, say, t } from '../../ui/language';
import { binder, change, changeBook, onBook, openNew, undo } from './binder';
import { checkGradable, javaScriptRefusal, loadPython } from './exercise';
import { isStopped } from './grading';
import { attempt, message, tell } from './messages';
import { addressOf, go, route } from './route';

const MAX_MEGABYTES = 200;
const MAX_NAMES = 8;

const has = (pattern: RegExp) => (file: Picked) => pattern.test(file.path);
const isLoose = ({ path }: Picked): boolean => !/\/|\.zip$/i.test(path);

/** Hands the files, if she chose any, to one of the functions below. */
export async function take(
  given: Promise<Picked[]>,
  taker: (files: Picked[]) => Promise<void>,
): Promise<void> {
  const files = await given;
  if (files.length === 0) return;
  if (message.value?.tone === 'bad') message.value = undefined;
  await attempt(() => taker(files), t('Lecture…', 'Reading…'));
}

/** Files dropped anywhere, whose kind and the screen say what they are. */
export async function takeAnything(files: Picked[]): Promise<void> {
  const [first] = files;
  if (files.every(has(/\.[cm]?[jt]s$/i))) throw javaScriptRefusal();
  if (files.length === 1 && has(/\.json$/i)(first)) return takeBook(files);
  if (!binder.value?.book) return takeSolution(files);
  if (files.length === 1 && has(/\.csv$/i)(first)) {
    return route.value.tab === 'pupils' ? takeClassList(files) : takeWorksheet(files);
  }
  return takeCopies(files);
}

function read(file: Picked): Promise<Uint8Array> {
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

/** Among several programs, hers is the one that draws in most of the others. */
export async function takeSolution(given: Picked[]): Promise<void> {
  if (given.every(has(/\.[cm]?[jt]s$/i))) throw javaScriptRefusal();
  const root = /^[^/]*\//.exec(given[0].path)?.[0] ?? '';
  const files = given.map((file) => ({
    path: file.path.startsWith(root) ? file.path.slice(root.length) : file.path,
    bytes: () => read(file),
  }));
  const programs = files.filter(({ path }) => /^[^/]*\.(py|ipynb)$/i.test(path));
  const sources = await Promise.all(
    programs.map(({ path }) => grader.readPythonSource(path, files)),
  );
  const roots = sources.filter(({ main }) =>
    sources.every((other) => other.main === main || !Object.hasOwn(other.files, main)),
  );
  if (roots.length !== 1) {
    throw new Error(
      t(
        'Choisissez d’abord un exercice du catalogue, ou ouvrez votre corrigé : un seul fichier .py ou .ipynb, avec les modules et les données qu’il utilise. Les copies se déposent ensuite.',
        'First pick an exercise from the catalogue, or open your solution: one .py or .ipynb file, with the modules and data that it uses. The copies come next.',
      ),
    );
  }
  await openNew({ name: roots[0].main.replace(/\.\w+$/, ''), draft: roots[0] }, 'exercise');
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

async function isWorksheet(file: Picked): Promise<boolean> {
  try {
    return (
      isLoose(file) && has(/\.csv$/i)(file) && Boolean(grader.parseWorksheet(await read(file)))
    );
  } catch {
    return false;
  }
}

/** Moodle's worksheet may come along with its zip. */
export async function takeCopies(given: Picked[]): Promise<void> {
  const id = binder.value?.id;
  const areSheets = await Promise.all(given.map(isWorksheet));
  const files = given.filter((_, at) => !areSheets[at]);
  if (files.length === 0) return takeWorksheet(given);
  const packed = await copiesIn(files.filter((file) => !isLoose(file)));
  const loose = await copiesIn(files.filter(isLoose));
  const all = [...packed, ...loose];
  if (all.every(({ problem, moodleId }) => problem && moodleId === undefined)) {
    const cause = all.at(0)?.problem;
    const lead = t('Aucun programme Python dans', 'No Python program in');
    throw new Error(`${lead} ${files[0].path.split('/')[0]}. ${cause ? say(cause) : ''}`);
  }
  if (binder.value?.id !== id) return;
  admit((book) => {
    const first = grader.addCopies(book, packed);
    return [first, addLoose(first.book, loose)];
  });
  if (areSheets.includes(true)) await takeWorksheet([given[areSheets.indexOf(true)]]);
  if (route.value.tab !== 'tournament') go(addressOf('class'));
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

export async function takeClassList([file]: Picked[]): Promise<void> {
  const list = grader.parseClassList(await read(file));
  changeBook((book) => grader.setClassList(book, list));
  const size = count(list.length, t('élève', 'pupil'), t('élèves', 'pupils'));
  tell(t(`Liste de la classe : ${size}`, `Class list: ${size}`), undo);
}

export async function takeWorksheet([file]: Picked[]): Promise<void> {
  const worksheet = { name: file.path, bytes: await read(file) };
  const { participants = [] } = grader.parseWorksheet(worksheet.bytes);
  const learn = onBook((book) => grader.addParticipants(book, participants));
  change((now) => ({ ...learn(now), worksheet }));
  go(addressOf('export'));
}
