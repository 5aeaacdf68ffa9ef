import { repr, type Context, type Program, type Value } from '@nsi/grader';
import { fill, functionOf, type StandIns } from '../python';
import type { Style } from './comparison';
import type { Convention } from './convention';
import source from './stand-ins.py';
import { labelPairs } from './winner';

function standIn(name: string, { ranks, suits }: Convention, blanks = {}): string {
  return fill(functionOf(source, name), { RANKS: repr(ranks), SUITS: repr(suits), ...blanks });
}

/** The texts that a copy holds, other than its cards. */
function wordsOf({ literals }: Program, { ranks, suits }: Convention): Value[] {
  return literals.filter(
    (value) => typeof value === 'string' && ![...ranks, ...suits].includes(value),
  );
}

/** The style that was learnt, and every usual way to fill its gaps. */
function comparisons(style: Style, program: Program, convention: Convention): string[] {
  const words = wordsOf(program, convention).slice(0, 12).map(repr);
  const signs = ['None', '0', 'False', 'True', '-1', ...words];
  const flagged = [
    ['False', 'False', 'True'],
    ['True', 'True', 'False'],
    ['1', '2', '0'],
    ['2', '1', '0'],
    ['1', '-1', '0'],
    ...words.map((word) => ['None', 'None', word]),
  ];
  // A word for each of the three outcomes: they follow each other in the source, the tie first or last.
  const worded = words.slice(2).flatMap((third, index) => {
    const [first, second] = words.slice(index);
    return [
      [first, second, third],
      [second, third, first],
    ];
  });
  const usual = [
    ...signs.map((sign) => ['c1', 'c2', sign]),
    ...flagged.flatMap(([one, two, tie]) =>
      ['None', 'c1'].map((card) => [`(c1, ${one})`, `(c2, ${two})`, `(${card}, ${tie})`]),
    ),
    ...worded.map(([one, two, tie]) => [`(c1, ${one})`, `(c2, ${two})`, `(None, ${tie})`]),
  ];
  const { answers, tie } = style;
  const ties = tie ? [tie] : [...new Set(usual.map((shape) => shape[2]))];
  const shapes = answers ? ties.map((sign) => [...answers, sign]) : usual;
  return shapes.flatMap(([first, second, sign]) =>
    (style.keepsLarger === null ? [true, false] : [style.keepsLarger]).map((keepsLarger) =>
      standIn('comparer_cartes', convention, {
        KEEPS_LARGER: repr(keepsLarger),
        FIRST: first,
        SECOND: second,
        TIE: sign,
      }),
    ),
  );
}

export const standIns: StandIns<Convention> = {
  genere_jeux: ({ convention }) => standIn('genere_jeux', convention),
  jouer_carte: functionOf(source, 'jouer_carte'),
  inserer_carte: functionOf(source, 'inserer_carte'),
  comparer_cartes: ({ variant, program, convention }: Context<Convention, Style>) =>
    comparisons(variant, program, convention),
  bataille: ({ program, convention }) =>
    labelPairs(wordsOf(program, convention)).map(([one, two]) =>
      standIn('bataille', convention, { PLAYER_1: repr(one), PLAYER_2: repr(two) }),
    ),
  partie: functionOf(source, 'partie'),
};
