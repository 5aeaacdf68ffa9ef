// For functions that build a matrix: equal values are not enough if two rows are one list.
import { equal, repr } from '@nsi/grader';
import type { Case, Mistake, Trial, Value, Verdict } from '@nsi/grader';
import type { Grid } from '@nsi/grid';

const SHARED = {
  fr: 'Plusieurs lignes sont une seule et même liste : modifier l’une modifie les autres.',
  en: 'Several rows are one and the same list: changing one changes the others.',
};

/** A case whose result holds rows. */
export interface RowsCase extends Case {
  /** The Python that lists the rows of `resultat`. */
  readonly rows: string;
}

/** The fields of a case whose result has these rows, each a list of its own. */
export function distinctRows(expected: Grid<Value>, rows = 'resultat'): Omit<RowsCase, 'args'> {
  return {
    rows,
    check: `resultat is not None and [list(ligne) for ligne in ${rows}] == ${repr(expected)}`,
    // Tuples cannot change, so sharing one does no harm.
    inspect: `listes = [id(ligne) for ligne in ${rows} if isinstance(ligne, list)]
len(set(listes)) == len(listes)`,
  };
}

/** The judge of cases made with `distinctRows`. */
export function judgeRows(trial: Trial<RowsCase>): boolean | Verdict {
  const { result, expected = null, inspected, rows } = trial;
  if (!equal(result, expected)) return false;
  if (inspected === true) return true;
  return {
    passed: false,
    check: `len({id(ligne) for ligne in ${rows}}) == len(${rows})`,
    message: SHARED,
    expected: { fr: 'une liste par ligne', en: 'a list for each row' },
    got: { fr: 'la même liste plusieurs fois', en: 'the same list several times' },
  };
}

export const SHARED_ROWS: Mistake = {
  id: 'shared-rows',
  name: { fr: 'lignes qui sont une seule liste', en: 'rows that are one shared list' },
  when: ({ result, expected = null }) => equal(result, expected),
};
