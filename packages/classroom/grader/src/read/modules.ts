// A zip is a class, unless its programs are the modules of one project.
import type { Exercise } from '../exercise/exercise';
import { definitionsIn, importsIn } from '../python/syntax';
import { readContents } from './contents';
import { isFolder, type Submission } from './entry';

/** As much of an exercise as it takes to tell. */
export type Asked = Pick<Exercise, 'id' | 'stem' | 'tasks'>;

const PROGRAM = /\.(py|ipynb)$/i;

/**
 * Pupils of a class all write the same functions, where modules share them out. That is `sure` if
 * one imports another or bears the starter's name: two pupils may each have done another half.
 */
export async function areModules(
  all: readonly Submission[],
  { id, stem = id, tasks }: Asked,
): Promise<'sure' | 'likely' | undefined> {
  if (all.some(({ owner, attached, entries }) => owner ?? attached ?? isFolder(entries[0])))
    return undefined;
  const wanted = new Set(tasks.map((task) => task.id.split('.')[0]));
  const written = new Set<string>();
  const programs: { name: string; hasTask: boolean; imports: string[] }[] = [];
  for (const one of all.filter(({ entries }) => PROGRAM.test(entries[0].name))) {
    const source = Object.values((await readContents(one)).files).join('\n');
    const own = [...new Set(definitionsIn(source).map(({ name }) => name))].filter((name) =>
      wanted.has(name),
    );
    if (own.some((name) => written.has(name))) return undefined;
    for (const name of own) written.add(name);
    programs.push({ name: one.name, hasTask: own.length > 0, imports: importsIn(source) });
  }
  const isTied = ({ name, imports }: (typeof programs)[0]): boolean =>
    programs.some(
      (other) =>
        other.name !== name && (other.imports.includes(name) || imports.includes(other.name)),
    );
  if (programs.length < 2 || written.size === 0) return undefined;
  if (!programs.every((one) => one.hasTask || isTied(one))) return undefined;
  const isSure = programs.every(isTied) || programs.some(({ name }) => name === stem);
  return isSure ? 'sure' : 'likely';
}
