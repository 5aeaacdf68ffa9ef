// From a book to its exercise, and back when the teacher changes that.
import { exercises } from '@nsi/exercises';
import {
  adaptExercise,
  reviseBook,
  loadPythonExercise,
  type Book,
  type Exercise,
  type Revision,
  type PythonSource,
} from '@nsi/grader';
import { t } from '../../ui/language';
import { loadAnnex } from '../load-annex';

let last: { source: string; exercise: Promise<Exercise> } | undefined;

export function loadPython(source: PythonSource): Promise<Exercise> {
  const text = JSON.stringify(source);
  if (last?.source !== text) {
    const exercise = loadAnnex().then(({ serverModule, pythonClient }) =>
      loadPythonExercise(source, { engines: { module: serverModule, client: pythonClient } }),
    );
    last = { source: text, exercise };
  }
  return last.exercise;
}

export function sourceOf(book: Book | undefined): PythonSource | undefined {
  return book?.exercise.source;
}

export function refuseJavaScript(files: readonly { readonly path: string }[]): void {
  if (files.every(({ path }) => /\.[cm]?[jt]s$/i.test(path))) throw javaScriptRefusal();
}

function javaScriptRefusal(): Error {
  return new Error(
    t(
      'Un exercice écrit en JavaScript s’exécute avec les droits de son auteur : il se corrige seulement avec la commande « nsi grade ». Le bureau corrige les exercices du catalogue et les corrigés en Python.',
      'An exercise written in JavaScript runs with its author’s rights, so only the command "nsi grade" marks it. The desk marks the catalogue’s exercises and solutions in Python.',
    ),
  );
}

/** Throws for a book that the desk can show and edit, but not grade. */
export function checkGradable(book: Book): void {
  const { id, edition, source } = book.exercise;
  if (edition !== undefined) throw javaScriptRefusal();
  if (source || Object.hasOwn(exercises, id)) return;
  throw new Error(
    t(
      `L’exercice « ${id} » n’est pas dans le catalogue de ce bureau.`,
      `The exercise "${id}" is not in this desk’s catalogue.`,
    ),
  );
}

/** The exercise under its own names. */
export async function originalOf(book: Book): Promise<Exercise> {
  checkGradable(book);
  const source = sourceOf(book);
  return source ? loadPython(source) : exercises[book.exercise.id];
}

export async function exerciseOf(book: Book): Promise<Exercise> {
  return adaptExercise(await originalOf(book), { rename: book.run.rename });
}

/** The modules and data that pupils were given. The desk cannot read a JavaScript exercise's. */
export async function givenWith(book: Book): Promise<Exercise['attached']> {
  return book.exercise.edition === undefined ? (await exerciseOf(book)).attached : undefined;
}

export async function revision(book: Book, wishes: Revision): Promise<(book: Book) => Book> {
  return reviseBook(
    book,
    await (wishes.source ? loadPython(wishes.source) : originalOf(book)),
    wishes,
  );
}
