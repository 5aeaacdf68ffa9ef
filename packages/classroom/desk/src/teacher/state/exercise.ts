// From a book to its exercise, and back when the teacher changes that.
import { exercises } from '@nsi/exercises';
import {
  adaptExercise,
  clearResults,
  createBook,
  loadPythonExercise,
  type Book,
  type BookOptions,
  type Exercise,
  type KeptDecision,
  type PythonSource,
} from '@nsi/grader';
import { pythonClient, serverModule } from '@nsi/rpc';
import { t } from '../../ui/language';

let last: { source: string; exercise: Promise<Exercise> } | undefined;

export function loadPython(source: PythonSource): Promise<Exercise> {
  const text = JSON.stringify(source);
  if (last?.source !== text) {
    const engines = { module: serverModule, client: pythonClient };
    last = { source: text, exercise: loadPythonExercise(source, { engines }) };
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

/**
 * Prepares another Run, other names or another solution for a book. The change that it gives keeps
 * the pupils, the copies and all that the teacher decided, and leaves every copy to grade.
 */
export async function revision(
  book: Book,
  wishes: Pick<BookOptions, 'stage' | 'rename'> & { readonly source?: PythonSource },
): Promise<(book: Book) => Book> {
  const source = wishes.source ?? sourceOf(book);
  const original = await (source ? loadPython(source) : originalOf(book));
  const ids = original.tasks.map(({ id }) => id);
  const pairs = Object.entries(wishes.rename ?? book.run.rename ?? {});
  const rename = Object.fromEntries(pairs.filter(([id, name]) => ids.includes(id) && id !== name));
  const adapted = adaptExercise(original, { rename });
  const { locale, seed } = book.run;
  const { exercise, run } = await createBook(adapted, {
    locale,
    seed,
    source,
    stage: wishes.stage ?? (wishes.source ? undefined : book.run.stage),
    ...(Object.keys(rename).length > 0 && { rename }),
  });

  const before = namesOf(original, book);
  const renamed = <Named extends { name: string }>(one: Named): Named => ({
    ...one,
    name: adapted.tasks[before.indexOf(one.name)]?.id ?? one.name,
  });
  const follow = <Holder extends { decisions: readonly KeptDecision[] }>(one: Holder): Holder => ({
    ...one,
    decisions: one.decisions.map((kept) => (kept.kind === 'task' ? renamed(kept) : kept)),
  });
  // A book from the command may mark only some tasks: the others go on counting for nothing.
  const leftOut = exercise.tasks.filter(
    ({ name }) => book.run.tasks?.every((one) => renamed({ name: one }).name !== name) ?? false,
  );
  return (now) =>
    clearResults({
      ...now,
      exercise,
      run,
      settings: {
        ...now.settings,
        weights: [
          ...now.settings.weights.map(renamed),
          ...leftOut.map(({ name }) => ({ name, points: 0 })),
        ],
      },
      pupils: now.pupils.map(follow),
      copies: now.copies.map(follow),
    });
}

/** What the book calls each of the exercise's tasks. A method keeps its class. */
export function namesOf({ tasks }: Exercise, { run }: Book): string[] {
  return tasks.map(({ id }) => {
    const name = run.rename && Object.hasOwn(run.rename, id) ? run.rename[id] : id;
    return name.includes('.') ? name : id.replace(/[^.]*$/, name);
  });
}
