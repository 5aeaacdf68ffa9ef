import { compareCards } from '@nsi/bataille';
import { SUITS, type Card } from '@nsi/cards';
import { equal, isSequence, isTuple, repr } from '@nsi/grader';
import type { Case, Context, Probe, Task, Trial, Value, Verdict } from '@nsi/grader';
import { nameIn } from '../python';
import { drawn, RANKS, STEPS, valueOf, type Convention } from './convention';

interface Duel extends Case {
  readonly cards: readonly [Card, Card];
  /** Positive when the first card is the stronger. */
  readonly lead: number;
}

/** How the function answers, as Python expressions in `c1` and `c2`. Null where it cannot be told. */
export interface Style {
  readonly keepsLarger: boolean | null;
  /** When the card returned is `c1`, then when it is `c2`. */
  readonly answers: readonly [string, string] | null;
  readonly tie: string | null;
}

function expressionOf(result: Value, cards: readonly Value[]): string {
  const index = cards.findIndex((card) => equal(card, result));
  if (index !== -1) return `c${index + 1}`;
  if (!isSequence(result) || result.length === 0) return repr(result);
  const items = result.map((item) => expressionOf(item, cards)).join(', ');
  return isTuple(result) ? `(${items},)` : `[${items}]`;
}

/** Which of the two cards an answer holds first, or -1. */
const cardIn = (result: Value, cards: readonly Value[]): number =>
  [result, ...(isSequence(result) ? result : [])]
    .map((item) => cards.findIndex((card) => equal(card, item)))
    .find((index) => index !== -1) ?? -1;

/** Goes by the majority, since a faulty function may be wrong on any one pair. */
async function learn(probe: Probe, convention: Convention): Promise<Style[]> {
  const cardOf = (rank: number, suit: number): Value =>
    valueOf({ rank: RANKS[rank], suit: SUITS[suit] }, convention);
  // Each pair is the places in `RANKS` of a stronger card and of a weaker one.
  const ranks = ['20', '61', '52', '40', '10', '53', '71'].map((pair) => Array.from(pair, Number));
  const pairs = ranks.flatMap(([high, low]) => [
    [cardOf(high, 0), cardOf(low, 1)],
    [cardOf(low, 0), cardOf(high, 1)],
  ]);
  const even = [cardOf(2, 0), cardOf(2, 1)];
  const [tied, ...outcomes] = await probe.callAll(
    [even, ...pairs].map((args) => ({ name: 'comparer_cartes', args, steps: STEPS })),
  );
  const kept = outcomes.map(({ result }, index) => cardIn(result, pairs[index]));
  const larger = kept.filter((card, index) => card === index % 2).length;
  const smaller = kept.filter((card, index) => card === 1 - (index % 2)).length;
  const keepsLarger = Math.abs(larger - smaller) > 2 ? larger > smaller : null;
  const [first, second] = [0, 1].map((card) => {
    const index = kept.indexOf(card);
    return index === -1 ? null : expressionOf(outcomes[index].result, pairs[index]);
  });
  const answers = first && second ? ([first, second] as const) : null;
  const tie = expressionOf(tied.result, even);
  const isSign = !tied.error && answers !== null && !answers.includes(tie);
  return [{ keepsLarger, answers, tie: isSign ? tie : null }];
}

function judge({ result, args, lead }: Trial<Duel>, context: Context<Convention, Style>): Verdict {
  const style = context.variant;
  const card = cardIn(result, args);
  const isTie = expressionOf(result, args) === style.tie;
  if (lead === 0) {
    // A function that has a sign for a tie, and here returns None, has forgotten a case.
    const isForgotten = result === null && style.tie !== null && !isTie;
    if (isTie || (card === -1 && !isForgotten)) return { passed: true };
    const nines = SUITS.slice(0, 2).map((suit) =>
      valueOf({ rank: RANKS[2], suit }, context.convention),
    );
    return {
      passed: false,
      message: {
        fr: 'Les deux cartes ont la même valeur : il faut le signaler.',
        en: 'The two cards have the same rank: the function must say so.',
      },
      expected: isForgotten
        ? { fr: 'le même signe que pour deux 9', en: 'the same sign as for two nines' }
        : { fr: 'un signe d’égalité, par exemple None', en: 'a sign for a tie, such as None' },
      check: isForgotten
        ? `type(resultat) == type(${nameIn(context.program, 'comparer_cartes')}(${nines.map(repr).join(', ')}))`
        : `resultat != ${repr(result)}`,
    };
  }
  const keepsLarger = style.keepsLarger ?? true;
  const wanted = lead > 0 === keepsLarger ? 0 : 1;
  if (card === wanted && !isTie) return { passed: true };
  const review = {
    fr: 'elle ne renvoie pas de carte, contrairement à l’énoncé.',
    en: 'it returns no card, unlike the statement.',
  };
  const [fr, en] = keepsLarger ? ['forte', 'stronger'] : ['faible', 'weaker'];
  return {
    passed: false,
    message: {
      fr: `Il faut renvoyer toujours la même des deux cartes : ici, la plus ${fr}.`,
      en: `The same one of the two cards must always be returned: here, the ${en}.`,
    },
    expected: (style.answers?.[wanted] ?? `c${wanted + 1}`)
      .replace(/\bc([12])\b/g, (_, n) => repr(args[Number(n) - 1]))
      .replace(',)', ')'),
    ...(card === -1 && result !== null && style.answers === null && { review }),
    ...(card !== -1 && card !== wanted
      ? { assertion: sameSide(context, args, lead) }
      : { check: `resultat != ${repr(result)}` }),
  };
}

/** Holds whichever card a right function keeps: it is the same one as for a 9 against a 7. */
function sameSide(
  { program, convention }: Context<Convention>,
  args: readonly Value[],
  lead: number,
): string {
  const reference = [RANKS[2], RANKS[0]].map((rank) =>
    repr(valueOf({ rank, suit: 'hearts' }, convention)),
  );
  const [high, low] = (lead > 0 ? args : args.toReversed()).map(repr);
  return `def renvoie(carte, c1, c2):
    resultat = ${nameIn(program, 'comparer_cartes')}(c1, c2)
    return resultat == carte or resultat[0] == carte
neuf, sept = ${reference.join(', ')}
forte, faible = ${high}, ${low}
assert renvoie(forte, ${lead > 0 ? 'forte, faible' : 'faible, forte'}) == renvoie(neuf, neuf, sept)`;
}

const isAnswered = ({ error, result, args }: Trial<Duel>): boolean =>
  !error && cardIn(result, args) !== -1;

export const comparerCartes: Task<Duel, Convention, Style> = {
  id: 'comparer_cartes',
  points: 3,
  parameters: ['c1', 'c2'],
  steps: STEPS,
  statement: {
    fr: 'Renvoyer la plus forte des deux cartes, ou None si elles ont la même valeur. La couleur ne compte pas.',
    en: 'Return the stronger of the two cards, or None if they have the same rank. Suits do not count.',
  },
  example: `
>>> comparer_cartes(("K", "Coeur"), ("A", "Pique"))
('A', 'Pique')
>>> print(comparer_cartes(("9", "Coeur"), ("9", "Pique")))
None`,
  free: {
    fr: 'un autre signe que None pour l’égalité.',
    en: 'another sign than None for a tie.',
  },
  variants: learn,
  cases: ({ random, convention }) =>
    RANKS.flatMap((one) =>
      RANKS.flatMap((two) => {
        const [a, b] = random.sample(SUITS, 2);
        const suits = [[a, b], [b, a], ...(one === two ? [] : [[a, a]])];
        return suits.map(([first, second]) => {
          const cards = [
            { rank: one, suit: first },
            { rank: two, suit: second },
          ] as const;
          const lead = compareCards(...cards);
          const args = cards.map((card) => valueOf(card, convention));
          // A right function gives some answer for a tie, and only a fault raises.
          const check = lead === 0 ? 'resultat != "erreur"' : 'resultat is not None';
          const expected = lead === 0 ? null : args[lead > 0 ? 0 : 1];
          return { cards, lead, args, expected, check, size: 0 };
        });
      }),
    ),
  judge,
  picture: ({ cards }) => `c1  ${drawn([cards[0]])}    c2  ${drawn([cards[1]])}`,
  mistakes: [
    {
      id: 'tie-missed',
      name: { fr: 'égalité non signalée', en: 'a tie not signalled' },
      when: ({ lead, error }) => lead === 0 && !error,
    },
    {
      id: 'ace-low',
      name: { fr: 'as compté comme une carte faible', en: 'the ace low' },
      when: (trial) => isAnswered(trial) && trial.cards.some(({ rank }) => rank === 'A'),
    },
    {
      id: 'ranks-as-strings',
      name: { fr: 'valeurs comparées comme des chaînes', en: 'ranks compared as strings' },
      when(trial) {
        const [first, second] = trial.args.map(repr);
        return isAnswered(trial) && (first > second ? 1 : -1) !== trial.lead;
      },
    },
  ],
};
