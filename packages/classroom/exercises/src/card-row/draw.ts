import { deck } from '@nsi/cards';
import { equal, isSequence, repr } from '@nsi/grader';
import type { Case, Context, Task, Trial, Value, Verdict } from '@nsi/grader';
import { byChance } from '../handout';
import { nameIn } from '../python';
import { pythonCard } from './card';

interface Draw extends Case {
  readonly args: readonly [deck: readonly Value[], count: number];
}

const FOUR_CARDS = deck(32).slice(0, 4).map(pythonCard);

/** Four cards make six pairs. A fair draw misses one in 120 tries twice in a billion times. */
const pairsSeen = (name: string): string =>
  `len({frozenset(map(tuple, ${name}(${repr(FOUR_CARDS)}, 2))) for _ in range(120)})`;

const EVERY_PAIR = {
  fr: 'En recommençant 120 fois ce tirage, chacune des 6 paires de cartes doit sortir.',
  en: 'When this draw is made 120 times, each of the 6 pairs of cards must come out.',
};

function draw(cards: readonly Value[], count: number): Draw {
  const size = `len(resultat) == len(set(map(tuple, resultat)) & set(${repr(cards)})) == ${count}`;
  return {
    args: [cards, count],
    expected: cards.toReversed().slice(0, count),
    check: `isinstance(resultat, (list, tuple)) and ${size}`,
  };
}

const isIn = (cards: readonly Value[]) => (card: Value) =>
  cards.some((other) => equal(card, other));

const hasDuplicates = (cards: Value): boolean =>
  isSequence(cards) && cards.some((card, index) => isIn(cards.slice(0, index))(card));

function isDraw({ args: [cards, count], result }: Trial<Draw>): boolean {
  return (
    isSequence(result) &&
    result.length === count &&
    result.every(isIn(cards)) &&
    !hasDuplicates(result)
  );
}

function judge(trial: Trial<Draw>, { program }: Context): boolean | Verdict {
  const { args, inspect, inspected } = trial;
  if (!isDraw(trial)) {
    const expected = {
      fr: `une liste de cartes du jeu, toutes différentes, de longueur ${args[1]}`,
      en: `a list of cards of the deck, all different, of length ${args[1]}`,
    };
    const check = `len(set(map(tuple, resultat))) == ${args[1]}`;
    return { passed: false, expected, ...(hasDuplicates(trial.result) && { check }) };
  }
  if (inspect === undefined || inspected === 6) return true;
  return {
    passed: false,
    message: EVERY_PAIR,
    expected: { fr: '6 paires différentes', en: '6 different pairs' },
    got:
      inspected === null
        ? { fr: 'une erreur lors d’un des tirages', en: 'an error in one of the draws' }
        : repr(inspected),
    assertion: `assert ${pairsSeen(nameIn(program, 'tirer_cartes'))} == 6`,
  };
}

export const tirerCartes: Task<Draw> = {
  id: 'tirer_cartes',
  points: 4,
  parameters: ['jeu', 'n'],
  mutates: true,
  steps: 3_000_000,
  statement: {
    fr: 'Renvoyer une liste de n cartes différentes, tirées au hasard dans le jeu : n’importe quel choix de cartes doit pouvoir sortir. Le jeu est une liste d’au moins n cartes, et peut être modifié.',
    en: 'Return a list of n different cards, drawn at random from the deck: any choice of cards must be able to come out. The deck is a list of at least n cards, and may be changed.',
  },
  example: byChance(`
>>> jeu = list(JEU_DE_52)
>>> cartes = tirer_cartes(jeu, 2)
>>> # … [('A', 'Coeur'), ('7', 'Pique')]
>>> len(cartes), cartes[0] != cartes[1]
(2, True)`),
  free: {
    fr: 'mélanger le jeu, ou tirer les cartes une à une.',
    en: 'shuffling the deck, or drawing the cards one by one.',
  },
  cases: [
    ...[1, 3, 3, 3, 4, 4].map((count) => draw(FOUR_CARDS, count)),
    { ...draw(FOUR_CARDS, 2), inspect: pairsSeen('fonction') },
    ...[10, 10, 10, 32].map((count) => draw(deck(32).map(pythonCard), count)),
    draw(deck(52).map(pythonCard), 10),
  ],
  judge,
  mistakes: [
    {
      id: 'card-drawn-twice',
      name: { fr: 'même carte tirée deux fois', en: 'the same card drawn twice' },
      when: (trial) =>
        hasDuplicates(trial.result) || (isDraw(trial) && Number(trial.inspected) > 6),
    },
    {
      id: 'not-random',
      name: { fr: 'tirage qui n’est pas au hasard', en: 'a draw that is not random' },
      when: isDraw,
    },
  ],
};
