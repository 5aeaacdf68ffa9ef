// The subject and the tests that go with a solution by their names alone.
interface Roles {
  readonly main: string;
  readonly subject?: string;
  readonly tests: readonly string[];
}

/**
 * `exo.py`, `exo_corr.py` and `exo_test.py` are one exercise, whichever of the first two is named.
 * The words may come first, as in `test_calc.py`.
 */
export function rolesBeside(named: string, has: (path: string) => boolean): Roles {
  const stem = named.replace(/(_corr)?\.py$/, '').replace(/(^|\/)corr_(?=[^/]*$)/, '$1');
  const kin = (word: string): string[] =>
    [`${stem}_${word}.py`, stem.replace(/[^/]*$/, `${word}_$&.py`)].filter(has);
  const [subject, main] = [`${stem}.py`, kin('corr').at(0)];
  const isPair = named.endsWith('.py') && has(subject) && main !== undefined;
  return { ...(isPair ? { main, subject } : { main: named }), tests: kin('test') };
}

/** Where the solution of a subject, or of a module that pupils complete, may be. */
export const correctedOf = (path: string): string => `${path.replace(/\.py$/, '')}_corr.py`;
