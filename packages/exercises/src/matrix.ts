// For functions that build a matrix: equal values are not enough if two rows are one list.
import { equal, repr } from '@nsi/grader';
import type { Case, Mistake, Trial, Value, Verdict } from '@nsi/grader';
import type { Grid } from '@nsi/grid';

/** The fields of a case whose result has these rows. `rows` is the Python that lists them. */
export function distinctRows(expected: Grid<Value>, rows = 'resultat'): Omit<Case, 'args'> {
  // Tuples cannot change, so sharing one does no harm.
  const areDistinct = `len({id(l) if type(l) is list else -i for i, l in enumerate(${rows})}) == ${expected.length}`;
  return {
    inspect: areDistinct,
    check: `resultat is not None and [list(l) for l in ${rows}] == ${repr(expected)} and ${areDistinct}`,
  };
}

/** The judge of cases made with `distinctRows`. */
export function judgeRows({ result, expected = null, inspected }: Trial): boolean | Verdict {
  if (!equal(result, expected)) return false;
  if (inspected === true) return true;
  return {
    passed: false,
    message: {
      fr: 'Plusieurs lignes sont une seule et même liste : modifier l’une modifie les autres.',
      en: 'Several rows are one and the same list: changing one changes the others.',
    },
    expected: { fr: 'une liste par ligne', en: 'a list for each row' },
    got: { fr: 'la même liste plusieurs fois', en: 'the same list several times' },
  };
}

export const SHARED_ROWS: Mistake = {
  id: 'shared-rows',
  name: { fr: 'lignes qui sont une seule liste', en: 'rows that are one shared list' },
  when: ({ result, expected = null }) => equal(result, expected),
};
