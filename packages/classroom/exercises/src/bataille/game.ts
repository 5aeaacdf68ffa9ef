import { analyse, type Pile } from '@nsi/bataille';
import { PLAYERS, type ByPlayer, type Player } from '@nsi/core';
import { equal, isSequence, repr } from '@nsi/grader';
import type { Context, Program, Task, Trial, Verdict } from '@nsi/grader';
import { byChance } from '../handout';
import { nameIn } from '../python';
import {
  arrayOf,
  CARDS_LOST,
  cardsIn,
  dealOf,
  pictureOf,
  SLOTS,
  sourceOf,
  STEPS,
} from './convention';
import type { Convention } from './convention';
import { bindings, globalsOf } from './decks';
import { judgeWinner, type Won } from './winner';

interface Game extends Won {
  readonly piles: ByPlayer<Pile>;
  /** How many cards are left if tied cards are lost, as at Run 2. */
  readonly untied: number;
}

/**
 * The first pile wins, whatever the order in which cards are picked up and whether or not ties
 * are fought: all that the second can win is too weak to beat anything on its next turn.
 */
export const DEALS = [
  ['AKQJAKQJAKQJAKQJ', '789D789D789D789D'],
  ['7AKQJAKQJAKQJAKQ', '8D7989D789D789DJ'],
  ['AKQJAKQAKQAKQJ77', 'JJDDDD9999887788'],
  ['A7KQ8KQAAAKKQQJJ', '97998DDJJDD98877'],
] as const;

/** The first hangs on who picks up a bataille of four aces; in the second, the loser wins one. */
export const DEALS_WITH_BATAILLES = [
  ['AAKKKKQQQQJJJJDD', 'AADD999988887777'],
  ['778AKQAAAKKKQQQJ', '779JDDJJDD999888'],
] as const;

/** A game may end before its last trick is picked up. */
const LAST_TRICK = 2;

const IS_TOP = /sommet|pointeur|^s_?\d$/i;

const calls = (program: Program, id: string): boolean =>
  program.functions.get('partie')?.calls.includes(id) ?? false;

const isWritten = (program: Program, id: string): boolean =>
  program.functions.get(id)?.stub === false;

const fightsTies = ({ stage, program }: Context): boolean =>
  stage >= 3 && calls(program, 'bataille') && isWritten(program, 'bataille');

/** Ways to hand the deal to a copy, on top of replacing `genere_jeux`. */
function injections(program: Program): string[] {
  if (calls(program, 'genere_jeux')) return ['', ...bindings(program, ['genere_jeux'], false)];
  const own = bindings(program, ['partie'], false);
  if (!calls(program, 'jouer_carte')) return own.length > 0 ? own : [''];
  const dealsItself = globalsOf(program, 'partie').some(({ name }) => name === 'jeu_complet');
  return dealsItself ? [onFirstPlay(program), ...own] : [...own, onFirstPlay(program)];
}

/** For a copy that deals by itself: each of its piles gets our cards as it plays its first. */
const onFirstPlay = (program: Program): string => `_donne = _jeux[:]
def ${nameIn(program, 'jouer_carte')}(jeu, sommet):
    if _donne and jeu is not _jeux[0]:
        _jeux[2 - len(_donne)] = jeu
        jeu[:16] = _donne.pop(0)[:16]
    carte, jeu[sommet] = jeu[sommet], None
    return carte, sommet - 1`;

/** Sets the sommets as her `genere_jeux` does, and the counters that loading may have used up. */
function counters(program: Program): string[] {
  const dealt = globalsOf(program, 'genere_jeux').map(({ name }) => name);
  return globalsOf(program, 'partie').flatMap(({ name, value, initial = 'None' }) => {
    if (dealt.includes(name) && IS_TOP.test(name) && !isSequence(value))
      return [`${name} = ${SLOTS / 2 - 1}`];
    return initial === 'None' || initial === repr(value) ? [] : [`${name} = ${initial}`];
  });
}

const pilesAfter = ({ inspected }: Trial<Game>): string[][] =>
  [0, 1].map((side) => cardsIn(isSequence(inspected) ? (inspected[side] ?? null) : null).map(repr));

const cardsLeft = (trial: Trial<Game>): number => new Set(pilesAfter(trial).flat()).size;

function judge(
  trial: Trial<Game>,
  context: Context<Convention> & { earlier: readonly Trial<Game>[] },
): Verdict {
  const { winner, untied, piles, inspected } = trial;
  const { program, convention, stage, earlier } = context;
  const verdict = judgeWinner(trial, earlier, (result) => result, '');
  if (equal(inspected, [arrayOf(piles[1], convention), arrayOf(piles[2], convention)])) {
    const review = {
      fr: 'elle n’a pas touché aux tas imposés pour le test : peut-être distribue-t-elle elle-même.',
      en: 'it did not touch the piles given for the test: perhaps it deals for itself.',
    };
    const isPlaying = calls(program, 'jouer_carte') || calls(program, 'comparer_cartes');
    return { ...verdict, ...(!verdict.passed && isPlaying && { review }) };
  }
  if (!verdict.passed) return verdict;
  if (isSequence(inspected) && equal(inspected[winner - 1], arrayOf(piles[winner], convention))) {
    return {
      passed: false,
      message: {
        fr: 'Un des deux tas rendus par genere_jeux n’a pas servi : ils doivent venir d’un seul appel, sans quoi des cartes sont en double.',
        en: 'One of the two piles from genere_jeux was not used: they must come from one call, or some cards are there twice.',
      },
      expected: { fr: 'les deux tas d’une même donne', en: 'both piles of one deal' },
      got: { fr: `le tas ${winner} est intact`, en: `pile ${winner} is untouched` },
      check: `_jeux[${winner - 1}][16] is not None`,
    };
  }

  const [left, wanted] = [cardsLeft(trial), fightsTies(context) ? SLOTS : untied];
  if (left < wanted - LAST_TRICK) {
    return {
      passed: false,
      message: {
        fr: 'Le gagnant est le bon, mais des cartes ont disparu en cours de partie.',
        en: 'The winner is right, but cards vanished during the game.',
      },
      expected: {
        fr: `${wanted} cartes différentes à la fin`,
        en: `${wanted} different cards at the end`,
      },
      got: { fr: `${left} cartes différentes`, en: `${left} different cards` },
      check: `len(set(_jeux[0] + _jeux[1]) - {None}) >= ${wanted - LAST_TRICK}`,
    };
  }
  const held = pilesAfter(trial)[2 - winner].length;
  if (held === 1 || held === 2) {
    return {
      passed: false,
      message: {
        fr: 'La partie s’arrête alors que le perdant a encore une carte : un tas est vide quand son sommet vaut -1.',
        en: 'The game stops while the loser still has a card: a pile is empty when its sommet is -1.',
      },
      expected: { fr: '0 carte chez le perdant', en: '0 cards for the loser' },
      got: String(held),
      check: `not any(_jeux[${2 - winner}])`,
    };
  }
  const review = {
    fr: 'elle n’appelle pas bataille, et perd les cartes à égalité comme au Run 2.',
    en: 'it does not call bataille, and loses tied cards as at Run 2.',
  };
  const isStillRun2 = stage >= 3 && isWritten(program, 'bataille') && left < SLOTS - LAST_TRICK;
  return { passed: true, ...(isStillRun2 && { review }) };
}

export const game: Task<Game, Convention, string> = {
  id: 'partie',
  points: 4.5,
  stage: 2,
  parameters: [],
  steps: STEPS,
  statement: {
    fr: 'Distribuer avec genere_jeux, jouer jusqu’à ce qu’un joueur n’ait plus de cartes, puis renvoyer le nom du gagnant. Au Run 2, les cartes à égalité sont perdues ; ensuite, bataille les départage.',
    en: 'Deal with genere_jeux, play until a player has no cards left, then return the winner’s name. At Run 2 tied cards are lost; after it, bataille settles them.',
  },
  example: byChance(`
>>> gagnant = partie()  # … 'joueur 2'`),
  free: {
    fr: 'l’ordre dans lequel le gagnant d’un pli en ramasse les cartes. Le tirer au hasard évite les parties sans fin.',
    en: 'the order in which the winner of a trick picks up its cards. A random order avoids games that never end.',
  },
  variants: ({ program }) => injections(program),
  cases(context) {
    const { random, convention, variant, program } = context;
    const extras = convention.extras.map((value) => `, ${repr(value)}`).join('');
    // Each call deals new lists, unless globals already hold them.
    const afresh = variant === '' ? '    _jeux[:] = _jeux[0][:], _jeux[1][:]\n' : '';
    return [...DEALS, ...(fightsTies(context) ? DEALS_WITH_BATAILLES : [])].flatMap((ranks, size) =>
      PLAYERS.map((player) => {
        const piles = dealOf(ranks, player, random);
        const winner = (analyse({ piles }).winner ?? player) as Player;
        const setup = [
          `_jeux = [\n${PLAYERS.map((side) => `    ${sourceOf(piles[side], convention)},\n`).join('')}]`,
          `def ${nameIn(program, 'genere_jeux')}():\n${afresh}    return _jeux[0], _jeux[1]${extras}`,
          variant,
          ...counters(program),
        ];
        const untied =
          2 * piles[1].filter(({ rank }, index) => rank !== piles[2][index].rank).length;
        const call = { args: [], setup: setup.join('\n'), inspect: '_jeux' };
        const answer = { expected: `joueur ${winner}`, check: 'resultat is not None' };
        return { ...call, ...answer, piles, winner, untied, size };
      }),
    );
  },
  judge,
  picture: ({ piles }) => pictureOf({ jeu1: piles[1], jeu2: piles[2] }),
  mistakes: [
    { ...CARDS_LOST, when: (trial) => !trial.error && cardsLeft(trial) < SLOTS - LAST_TRICK },
  ],
};
