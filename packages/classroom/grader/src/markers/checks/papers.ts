// Whatever form a teacher keeps her exercise in, as a solution, tests and a subject.
import type { PythonSource } from '../../exercise/exercise';
import { readNotebook } from '../../read/notebook';
import { correctedOf } from './forms/beside';
import { withRunCells } from './forms/cells';
import { hasRegions, withAutotests, withoutRegions } from './forms/nbgrader';
import { forbiddenBy, sectionsIn } from './forms/sections';
import { refusal } from './problems';
import type { Sheet } from './understanding';

/** They are laid end to end, so that a line's number tells its file. */
export interface Papers {
  readonly main: string;
  readonly solution: string;
  readonly tests: string;
  readonly subject?: Subject;
  /** Its checks have a file, a section or cells of their own. */
  readonly hasOwnTests: boolean;
  readonly sheets: readonly Sheet[];
  /** The names under which these files may import each other. */
  readonly ownModules: readonly string[];
  /** The other Python files, by path. */
  readonly modules: Readonly<Record<string, string>>;
}

interface Subject {
  /** Line for line as in her file. */
  readonly code: string;
  /** What pupils get. */
  readonly program: string;
  readonly notebook?: string;
}

interface Code {
  readonly code: string;
  readonly starts: readonly number[];
  readonly written: readonly (readonly [string, string])[];
}

type Part = Omit<Code, 'written'> & { readonly path: string };

export const isNotebook = (path: string): boolean => /\.ipynb$/i.test(path);
export const isPage = (path: string): boolean => /^[^/]*\.md$/.test(path);
export const stemOfPath = (path: string): string => path.replace(/^.*[/\\]|\.[^.]*$/g, '');
export const lineCount = (text: string): number => text.split('\n').length;

export function papersOf({ main, files, subject: named, tests = [] }: PythonSource): Papers {
  const own = codeOf(main, files[main]);
  const sections = sectionsIn(own.code);
  const checks = tests.map((path) => ({ path, ...codeOf(path, files[path]) }));
  if (sections) checks.unshift({ ...own, path: main, code: sections.secrets });
  for (const [path, page] of Object.entries(files).filter(([one]) => isPage(one))) {
    const forbidden = forbiddenBy(page, stemOfPath(main));
    const code = forbidden ? `INTERDIT = ${JSON.stringify(forbidden)}` : '';
    checks.push({ path, code, starts: [], written: [] });
  }
  const solution = sections?.solution ?? withAutotests(own.code);

  const path = named ?? main;
  const isDerived = named === undefined && hasRegions(files[main]);
  const text = isDerived ? withoutRegions(files[main], isNotebook(main)) : files[path];
  const given = named !== undefined || isDerived ? codeOf(path, text) : undefined;
  const subject = given ? subjectOf(given, isNotebook(path) ? text : undefined) : sections?.subject;

  // A module that has a solution of its own is part of the exercise, and comes before its users.
  const asked = Object.keys(files).filter((one) => one !== named && correctedOf(one) in files);
  const plain = (path: string): Part => ({ path, code: files[path], starts: [] });
  const before = subject && !isNotebook(main) ? asked.toReversed() : [];
  const solutions = [...before.map(correctedOf).map(plain), { ...own, path: main, code: solution }];
  const subjects = subject
    ? [...before.map(plain), { path, code: subject.code, starts: given?.starts ?? [] }]
    : [];

  let from = 1;
  const sheets = [...solutions, ...checks, ...subjects].map(({ path, code, starts }) => {
    from += lineCount(code);
    return { path, from: from - lineCount(code), starts };
  });
  const isOwn = (one: string): boolean =>
    sheets.some(({ path }) => path === one) && !before.includes(one);
  const others = Object.entries(files).filter(([one]) => !isOwn(one));
  const joined = (parts: readonly Part[]): string => parts.map(({ code }) => code).join('\n');
  return {
    main,
    solution: joined(solutions),
    tests: checks.map(({ code }) => `\n${code}`).join(''),
    subject: subject && { ...subject, code: joined(subjects) },
    hasOwnTests:
      tests.some((one) => files[one].trim() !== '') || sections !== undefined || isDerived,
    sheets,
    ownModules: sheets.map(({ path }) => stemOfPath(path)),
    modules: Object.fromEntries([...others, ...(given?.written ?? []), ...own.written]),
  };
}

function subjectOf({ code, starts }: Code, notebook: string | undefined): Subject {
  // The statement that parts two cells is of no use to a pupil.
  const lines = code.split('\n').map((line, rank) => (starts.includes(rank + 2) ? '\n' : line));
  return { code, program: lines.join('\n'), notebook };
}

export function codeOf(path: string, text: string): Code {
  if (!isNotebook(path)) return { code: text, starts: [], written: [] };
  try {
    const { source, starts, written } = readNotebook(withRunCells(text));
    return { code: source, starts, written };
  } catch {
    throw refusal({ main: path }, { kind: 'damaged' });
  }
}
