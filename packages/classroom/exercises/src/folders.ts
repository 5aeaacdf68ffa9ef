// An exercise is a folder of this one. Each `?each` import written from './pupil.ts?each';
import type { Exercise } from '@nsi/grader';
import { fromPython, type Supplement, type Understood } from './from-python';
import written from './pupil.ts?each';
import supplements from './supplement.ts?each';

type Modules = Readonly<Record<string, unknown>>;

/** The one thing that a folder's module exports. */
export const exportOf = (modules: Modules, id: string): unknown =>
  Object.values(modules[id] ?? {}).at(0);

/** The exercises of the folders that have a `pupil.ts`, and of those that are written in Python. */
export function catalogueOf(understood: Modules): [string, Exercise][] {
  const exerciseOf = (id: string): Exercise =>
    id in understood
      ? fromPython(exportOf(understood, id) as Understood, exportOf(supplements, id) as Supplement)
      : (exportOf(written, id) as Exercise);
  const ids = Object.keys({ ...written, ...understood }).sort();
  return ids.map((id) => [id, exerciseOf(id)]);
}
