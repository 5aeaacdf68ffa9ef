// A class's next assignment comes under the same names as this one's, and must not replace it.
import type { Copy } from '../copy';
import { definitionsIn } from '../python/syntax';
import type { Book } from './book';
import { badBook } from './refusals';

/** Throws `bad-book` if most newcomers have lost most of the work of the copies that they update. */
export function checkSameWork(book: Book, updates: readonly (readonly [Copy, Copy])[]): void {
  const tasks = new Set(book.exercise.tasks.map(({ name }) => name.split('.')[0]));
  const verdicts = updates.flatMap(([former, next]) => {
    const [before, after] = [namesIn(former), namesIn(next)];
    const asked = before.filter((name) => tasks.has(name));
    // A whole program is asked for no function by name.
    const work = asked.length > 0 ? asked : before;
    if (work.length === 0 || (asked.length === 0 && after.some((name) => tasks.has(name))))
      return [];
    return 2 * work.filter((name) => after.includes(name)).length < work.length;
  });
  if (2 * verdicts.filter(Boolean).length <= verdicts.length) return;
  throw badBook(
    'ces copies sont celles d’un autre devoir, et effaceraient celles qu’il contient. Rien n’est modifié : ouvrez un autre carnet pour elles',
    'these copies are of another assignment, and would wipe out those that it holds. Nothing is changed: open another book for them',
    { isOtherWork: true },
  );
}

function namesIn({ files }: Copy): string[] {
  return [
    ...new Set(
      Object.values(files)
        .flatMap(definitionsIn)
        .map(({ name }) => name),
    ),
  ];
}
