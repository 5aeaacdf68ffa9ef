// An exercise is a folder of this one. Each `?each` import gives one module of every such folder.
import type { Exercise } from '@nsi/grader';

type Modules = Readonly<Record<string, unknown>>;

/** The one thing that a folder's module exports. */
export const exportOf = (modules: Modules, id: string): unknown =>
  Object.values(modules[id] ?? {}).at(0);

export function catalogueOf(
  inTypeScript: Modules,
  inPython: Modules,
  fromFolder: (id: string) => Exercise,
): Record<string, Exercise> {
  const ids = Object.keys({ ...inTypeScript, ...inPython }).sort();
  return Object.fromEntries(
    ids.map((id) => [
      id,
      id in inPython ? fromFolder(id) : (exportOf(inTypeScript, id) as Exercise),
    ]),
  );
}
