// A class lasts the year. Its list and groups are those of its latest assignment that has pupils.
import { classOf, createBook, setClassList, type Book, type ListedPupil } from '@nsi/grader';
import { signal } from '@preact/signals';
import { t } from '../../ui/language';
import { countPupils } from '../counts';
import { alter, binder, everyBinder, openNew, openStored } from './binder';
import { exerciseOf, sourceOf } from './exercise';
import { isSample } from './lock';
import { ask, standing, tell } from './messages';
import type { Tab } from './route';
import { eraseBinder, newId, writeBinder, type Binder, type ClassLabel } from './shelf';

export interface SchoolClass extends ClassLabel {
  /** The oldest first. */
  readonly assignments: readonly Binder[];
}

/** The class whose next assignment she is choosing on the home screen. */
export const target = signal<ClassLabel | undefined>(undefined);

export function classesIn(binders: readonly Binder[]): SchoolClass[] {
  const labels = new Map(binders.flatMap(({ class: one }) => (one ? [[one.id, one]] : [])));
  return [...labels.values()]
    .map((one) => ({ ...one, assignments: binders.filter((its) => its.class?.id === one.id) }))
    .sort((a, b) => a.name.localeCompare(b.name, 'fr', { numeric: true }));
}

export const allClasses = async (): Promise<SchoolClass[]> => classesIn(await everyBinder());

export async function findClass(id: string | undefined): Promise<SchoolClass | undefined> {
  return id ? (await allClasses()).find((one) => one.id === id) : undefined;
}

export const labelOf = ({ id, name }: ClassLabel): ClassLabel => ({ id, name });

/** `wish`, with a number if one of the others has that name. */
export function freeName(wish: string, others: readonly { name: string }[]): string {
  let name = wish;
  for (let rank = 2; others.some((one) => one.name === name); rank++) name = `${wish} (${rank})`;
  return name;
}

export async function newClass(wish = t('Nouvelle classe', 'New class')): Promise<ClassLabel> {
  return { id: newId(), name: freeName(wish, await allClasses()) };
}

/** A class list goes before names that were only read on copies. */
export function listOf({ assignments = [] }: Partial<SchoolClass> = {}): ListedPupil[] {
  const books = assignments.flatMap(({ book }) => book ?? []);
  const latest =
    books.findLast(({ pupils }) => pupils.some(({ listed }) => listed)) ??
    books.findLast(({ pupils, copies }) => pupils.length + copies.length > 0);
  return latest ? classOf(latest) : [];
}

/** An empty book starts from the class's. */
export function withList(book: Book, its: SchoolClass | undefined): Book {
  const list = listOf(its);
  const isEmpty = book.pupils.length + book.copies.length === 0;
  return isEmpty && list.length > 0 ? setClassList(book, list) : book;
}

/** The class that a new assignment is for, which may be a new one. Nothing if she will not say. */
export async function whichClass(wish?: string): Promise<SchoolClass | undefined> {
  const all = await allClasses();
  const hers = all.filter(({ assignments }) => !assignments.every(isSample));
  const labels = {
    ...Object.fromEntries(hers.map(({ id, name }) => [`#${id}`, name])),
    new: t('Une nouvelle classe', 'A new class'),
  };
  const lines = [
    t(
      'Un nouveau devoir part de la liste et des groupes de sa classe.',
      'A new assignment starts from its class’s list and groups.',
    ),
  ];
  const meant = target.value && `#${target.value.id}`;
  target.value = undefined;
  const answer =
    meant ??
    (hers.length > 0
      ? await ask(t('Pour quelle classe ?', 'For which class?'), lines, labels)
      : 'new');
  if (!answer) return undefined;
  return (
    all.find(({ id }) => `#${id}` === answer) ?? { ...(await newClass(wish)), assignments: [] }
  );
}

/** Opens a new assignment in the class of that id. With none, she may be asked. */
export async function startAssignment(
  fields: Pick<Binder, 'name'> & Partial<Binder>,
  tab: Tab,
  { classId = '', isKept = true } = {},
): Promise<void> {
  const its = (await findClass(classId)) ?? (await whichClass());
  if (!its) return;
  const label = labelOf(its);
  const name = freeName(fields.name, its.assignments);
  const book = fields.book && withList(fields.book, its);
  const madeUp = its.assignments.at(-1)?.madeUp;
  await openNew({ ...fields, name, book, class: label, madeUp }, tab, {
    isKept: isKept || its.assignments.length > 0,
  });
  const size = countPupils(listOf(its).length);
  if (book === fields.book) return;
  tell(
    t(`Nouveau devoir de ${label.name} : ${size}.`, `New assignment of ${label.name}: ${size}.`),
  );
}

/** The same exercise, names and scale, one Run on. One that she has begun is only opened. */
export async function startRun(
  { name, class: its }: Binder,
  from: Book,
  stage: number,
): Promise<void> {
  const title = `${name.replace(/ – Run \d+$/, '')} – Run ${stage}`;
  const begun = (await findClass(its?.id))?.assignments.find((one) => one.name === title);
  if (begun) {
    await openStored(begun.id, 'exercise');
    return;
  }
  const { locale, rename } = from.run;
  const options = { locale, rename, stage, source: sourceOf(from) };
  const book = { ...(await createBook(await exerciseOf(from), options)), settings: from.settings };
  await startAssignment({ name: title, book }, 'exercise', { classId: its?.id });
}

export async function renameClass(name: string): Promise<void> {
  const { id, class: label } = binder.value ?? {};
  if (!id || !label || !name) return;
  const rename = (one: Binder): Binder => ({ ...one, class: { id: label.id, name } });
  await alter(id, rename);
  for (const one of (await findClass(label.id))?.assignments ?? []) {
    if (one.class?.name !== name) await alter(one.id, rename);
  }
}

/** Its message can undo it for as long as the page is open. */
export async function erase(name: string, binders: readonly Binder[]): Promise<void> {
  await Promise.all(binders.map(({ id }) => eraseBinder(id)));
  const undo = async (): Promise<void> => {
    await Promise.all(binders.map((one) => writeBinder({ ...one, revision: undefined })));
  };
  const said = t(
    `« ${name} » n’est plus sur cet ordinateur.`,
    `"${name}" is erased from this computer.`,
  );
  standing.value = [...standing.value, { tone: 'good', lines: [said], undo }];
}
