// What each of her files is for. Their names give a first answer, which she can change.
import type { PythonSource } from '@nsi/grader';

export type Role = 'solution' | 'subject' | 'tests' | 'module';

const NAMES: [Role, RegExp][] = [
  ['tests', /^tests?[_.-]|[_-]tests?\./i],
  ['solution', /corrig|correction|solution|(^|[_-])(corr?|sol|prof)[_.-]/i],
  ['subject', /sujet|subject|[eé]nonc|[eé]l[eè]ves?\.|starter|d[eé]part|squelette/i],
];

export const isProgram = (path: string): boolean => /\.(py|ipynb)$/i.test(path);

export const roleByName = (path: string): Role | undefined =>
  NAMES.find(([, pattern]) => pattern.test(path.normalize()))?.[0];

const wordsOf = (path: string): string => ` ${path.replace(/\.\w+$/, '').replace(/[_-]/g, ' ')} `;

/** `tri.py` is the subject of `tri_corrige.py`. */
export const isSubjectOf = (main: string, path: string): boolean =>
  path !== main && (roleByName(path) === 'subject' || wordsOf(main).includes(wordsOf(path)));

export function roleOf({ main, subject, tests = [] }: PythonSource, path: string): Role {
  if (path === main) return 'solution';
  return path === subject ? 'subject' : tests.includes(path) ? 'tests' : 'module';
}

/** The solution or the subject that it displaces takes its former role. `main` may be left empty. */
export function withRole(source: PythonSource, path: string, role: Role): PythonSource {
  const isSingle = role === 'solution' || role === 'subject';
  const roleNow = (one: string): Role => {
    if (one === path) return role;
    return roleOf(source, isSingle && roleOf(source, one) === role ? path : one);
  };
  const { files, data, examples } = source;
  const having = (wanted: Role): string[] =>
    Object.keys(files).filter((one) => roleNow(one) === wanted);
  const [main = ''] = having('solution');
  return { main, files, data, examples, subject: having('subject').at(0), tests: having('tests') };
}
