// The subject and the tests that go with a solution by their names alone.
interface Roles {
  readonly main: string;
  readonly subject?: string;
  readonly tests: readonly string[];
}

/**
 * `exo.py`, `exo_corr.py` and `exo_test.py` are one exercise, whichever of the first two is named.
 * `test_calc.py` tests `calc.py`.
 */
export function rolesBeside(named: string, has: (path: string) => boolean): Roles {
  const stem = named.replace(/(_corr)?\.py$/, '');
  const [subject, corrected] = [`${stem}.py`, correctedOf(stem)];
  const isPair = named.endsWith('.py') && has(subject) && has(corrected);
  const tests = [`${stem}_test.py`, stem.replace(/[^/]*$/, 'test_$&.py')].filter(has);
  return { ...(isPair ? { main: corrected, subject } : { main: named }), tests };
}

/** Where the solution of a subject, or of a module that pupils complete, may be. */
export const correctedOf = (path: string): string => `${path.replace(/\.py$/, '')}_corr.py`;
