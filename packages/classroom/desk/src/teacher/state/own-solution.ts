// The teacher's own solution comes in from her files.
import { fromBase64 } from '@exodus/bytes/base64.js';
import { readPythonSource, type FileBeside, type PythonSource } from '@nsi/grader';
import { signal } from '@preact/signals';
import type { Picked } from '../../ui/files';
import { t } from '../../ui/language';
import { amend, binder } from './binder';
import { startAssignment } from './classes';
import { loadPython, refuseJavaScript, sourceOf } from './exercise';
import { read } from './intake';
import { tell } from './messages';
import { isProgram, isSubjectOf, roleByName } from './roles';

/** How many times files have replaced the open solution. Each time, it is checked and applied. */
export const reloads = signal(0);

export function openSolution(): PythonSource | undefined {
  return binder.value?.draft ?? sourceOf(binder.value?.book);
}

function besideEachOther(given: Picked[]): FileBeside[] {
  const root = /^[^/]*\//.exec(given[0].path)?.[0] ?? '';
  return given.map((file) => ({
    path: file.path.startsWith(root) ? file.path.slice(root.length) : file.path,
    bytes: () => read(file),
  }));
}

const programsAmong = (files: FileBeside[]): string[] =>
  files.map(({ path }) => path).filter((path) => isProgram(path) && !path.includes('/'));

/** The programs that no other imports. */
async function rootsOf(programs: string[], files: FileBeside[]): Promise<string[]> {
  const sources = await Promise.all(
    programs.map((path) => readPythonSource(path, files, { tests: [] })),
  );
  return programs.filter((path) =>
    sources.every((other) => other.main === path || !Object.hasOwn(other.files, path)),
  );
}

/**
 * The one exercise that these files make, if they make just one. `isMeant` says that they are no
 * copies, so that a second program is taken for the subject whatever its name.
 */
export async function solutionIn(
  given: Picked[],
  isMeant = false,
): Promise<PythonSource | undefined> {
  const files = given.length > 0 ? besideEachOther(given) : [];
  const all = programsAmong(files);
  const tests = all.filter((path) => all.length > 1 && roleByName(path) === 'tests');
  const programs = all.filter((path) => !tests.includes(path));
  const roots = await rootsOf(programs, files);
  const named = roots.filter((path) => roleByName(path) === 'solution');
  const others = roots.filter((path) => roleByName(path) !== 'subject');
  const mains = [named, others, roots].find((some) => some.length > 0) ?? [];
  const main = mains.at(0);
  if (main === undefined || (mains.length > 1 && !(isMeant && roots.length === 2)))
    return undefined;
  const left = roots.filter((path) => path !== main);
  const subject =
    [...left, ...(named.length > 0 ? programs : [])].find((path) => isSubjectOf(main, path)) ??
    (isMeant && left.length === 1 ? left[0] : undefined);
  if (left.some((path) => path !== subject) && !(isMeant && subject)) return undefined;
  return readPythonSource(main, files, { subject, tests });
}

/** What her assignment is called until the solution has given its title. */
export const nameOf = ({ main }: PythonSource): string => main.replace(/\.\w+$/, '');

export function startSolution(draft: PythonSource): Promise<void> {
  return startAssignment({ name: nameOf(draft), draft }, 'exercise');
}

export async function takeSolution(given: Picked[]): Promise<void> {
  refuseJavaScript(given);
  const source = await solutionIn(given, true);
  if (source) return startSolution(source);
  throw new Error(
    t(
      'Un corrigé est un seul fichier .py ou .ipynb, avec son sujet, ses tests, ses modules et ses données. Les copies se déposent ensuite.',
      'A solution is one .py or .ipynb file, with its subject, tests, modules and data. The copies come next.',
    ),
  );
}

function filesOf({ files, data = {} }: PythonSource): FileBeside[] {
  return [
    ...Object.entries(files).map(([path, text]) => ({
      path,
      bytes: new TextEncoder().encode(text),
    })),
    ...Object.entries(data).map(([path, text]) => ({ path, bytes: fromBase64(text) })),
  ];
}

const uses =
  ({ files, data }: PythonSource) =>
  ({ path }: FileBeside): boolean =>
    Object.hasOwn({ ...files, ...data }, path);

/** The exercise with these files too, of which one may be its subject or its tests by its name. */
function withFiles(
  source: PythonSource,
  come: FileBeside[],
  main = source.main,
): Promise<PythonSource> {
  const added = programsAmong(come).filter(
    (path) => path !== main && !Object.hasOwn(source.files, path),
  );
  return readPythonSource(main, [...filesOf(source), ...come], {
    subject: added.find((path) => roleByName(path) === 'subject') ?? source.subject,
    tests: [...(source.tests ?? []), ...added.filter((path) => roleByName(path) === 'tests')],
    examples: source.examples,
  });
}

/** Whether the exercise is, imports or reads each of these files. */
export async function isUsedBy(source: PythonSource, given: Picked[]): Promise<boolean> {
  const come = besideEachOther(given);
  return come.every(uses(await withFiles(source, come)));
}

/** A new version of one of her files, or one that the exercise lacked. */
export async function takeRevision(given: Picked[]): Promise<void> {
  refuseJavaScript(given);
  const [before, id] = [openSolution(), binder.value?.id];
  if (!before) return;
  const come = besideEachOther(given);
  const kept = await withFiles(before, come);
  const strangers = come.filter((file) => !uses(kept)(file));
  const roots = await rootsOf(programsAmong(strangers), come);
  const source = roots.length === 1 ? await withFiles(before, come, roots[0]) : kept;
  if (!come.some(uses(source))) {
    const { path } = come[0];
    throw new Error(
      t(`Votre corrigé n’utilise pas « ${path} ».`, `Your solution does not use "${path}".`),
    );
  }
  // One that is refused must not take the place of one that works.
  if (binder.value?.book) await loadPython(source);
  const load = (draft: PythonSource): void => {
    if (binder.value?.id !== id) return;
    amend((now) => ({ ...now, draft }));
    reloads.value++;
  };
  load(source);
  tell(t('Le corrigé est mis à jour.', 'The solution is updated.'), () => load(before));
}
