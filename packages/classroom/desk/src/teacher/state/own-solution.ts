// The teacher's own solution comes in from her files.
import { fromBase64 } from '@exodus/bytes/base64.js';
import { readPythonSource, type FileBeside, type PythonSource } from '@nsi/grader';
import { signal } from '@preact/signals';
import type { Picked } from '../../ui/files';
import { t } from '../../ui/language';
import { amend, binder, openNew } from './binder';
import { refuseJavaScript, sourceOf } from './exercise';
import { read } from './intake';
import { tell } from './messages';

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

/** The programs among the files that no other imports, each with what it uses. */
async function rootsOf(files: FileBeside[]): Promise<PythonSource[]> {
  const programs = files.filter(({ path }) => /^[^/]*\.(py|ipynb)$/i.test(path));
  const sources = await Promise.all(programs.map(({ path }) => readPythonSource(path, files)));
  return sources.filter(({ main }) =>
    sources.every((other) => other.main === main || !Object.hasOwn(other.files, main)),
  );
}

/** The one program that these files make, if they make just one. */
export async function solutionIn(given: Picked[]): Promise<PythonSource | undefined> {
  const roots = given.length > 0 ? await rootsOf(besideEachOther(given)) : [];
  return roots.length === 1 ? roots[0] : undefined;
}

/** What her class is called until the solution has given its title. */
export const nameOf = ({ main }: PythonSource): string => main.replace(/\.\w+$/, '');

export function startSolution(draft: PythonSource): Promise<void> {
  return openNew({ name: nameOf(draft), draft }, 'exercise');
}

export async function takeSolution(given: Picked[]): Promise<void> {
  refuseJavaScript(given);
  const source = await solutionIn(given);
  if (source) return startSolution(source);
  throw new Error(
    t(
      'Un corrigé est un seul fichier .py ou .ipynb, avec les modules et les données qu’il utilise. Les copies se déposent ensuite.',
      'A solution is one .py or .ipynb file, with the modules and data that it uses. The copies come next.',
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

/** Whether the solution is, imports or reads each of these files. */
export async function isUsedBy(source: PythonSource, given: Picked[]): Promise<boolean> {
  const come = besideEachOther(given);
  return come.every(uses(await readPythonSource(source.main, [...filesOf(source), ...come])));
}

/** A new version of the open solution, or a module or data that it lacked. */
export async function takeRevision(given: Picked[]): Promise<void> {
  refuseJavaScript(given);
  const [before, id] = [openSolution(), binder.value?.id];
  if (!before) return;
  const come = besideEachOther(given);
  const all = [...filesOf(before), ...come];
  const isNew = ({ main }: PythonSource): boolean => come.some(({ path }) => path === main);
  const roots = (await rootsOf(all)).filter(isNew);
  const source = roots.length === 1 ? roots[0] : await readPythonSource(before.main, all);
  if (!come.some(uses(source))) {
    const { path } = come[0];
    throw new Error(
      t(`Votre corrigé n’utilise pas « ${path} ».`, `Your solution does not use "${path}".`),
    );
  }
  const load = (draft: PythonSource): void => {
    if (binder.value?.id !== id) return;
    amend((now) => ({ ...now, draft }));
    reloads.value++;
  };
  load(source);
  tell(t('Le corrigé est mis à jour.', 'The solution is updated.'), () => load(before));
}
