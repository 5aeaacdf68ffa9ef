// A copy names its players as it likes, so a name is judged against those that it gave before.
import type { Player } from '@nsi/core';
import { repr, type Case, type Trial, type Value, type Verdict } from '@nsi/grader';

export interface Won extends Case {
  readonly winner: Player;
}

const NUMBERED = /(?:joueu\w+|player|jeu|\bj|\bp|n°)[\s_]*(?:n°\s*)?(\d)\b/giu;

/** A name without the counts that may come with it: "Vous gagnez en 18 tours". */
function keyOf(label: Value): string {
  const text = repr(label);
  const numbers = [...text.matchAll(NUMBERED)].map(([, digit]) => digit);
  const isSentence = /\p{L}.*[\s,]|[\s,].*\p{L}/u.test(text);
  return isSentence
    ? numbers.join() + text.replace(/\d+/g, (n) => (numbers.length > 0 || Number(n) > 2 ? '' : n))
    : text;
}

/** The player that a name can only mean. */
function named(label: Value): Player | undefined {
  const numbers = [...repr(label).matchAll(NUMBERED)].map(([, digit]) => digit).join();
  const text = numbers || repr(label).replace(/^'(?:joueur\s*)?|'$/gi, '');
  if (/^(1|A|un)$/i.test(text)) return 1;
  return /^(2|B|deux)$/i.test(text) ? 2 : undefined;
}

/** `labelOf` finds the winner's name in a result, and `path` does so in Python. */
export function judgeWinner<C extends Won>(
  trial: Trial<C>,
  earlier: readonly Trial<C>[],
  labelOf: (result: Value) => Value,
  path: string,
): Verdict {
  const { winner } = trial;
  const label = labelOf(trial.result);
  const fail = (check: string, before?: Case): Verdict => ({
    passed: false,
    message: {
      fr: `Le gagnant est le joueur ${winner}, mais ce n’est pas lui que la fonction désigne.`,
      en: `Player ${winner} wins, but is not the one that the function names.`,
    },
    expected: { fr: `le nom du joueur ${winner}`, en: `the name of player ${winner}` },
    got: repr(label),
    check,
    before,
  });
  const firstFor = (isWanted: (player: Player) => boolean): Trial<C> | undefined =>
    earlier.find((other) => isWanted(other.winner) && labelOf(other.result) !== null);
  const same = firstFor((player) => player === winner);
  const rival = firstFor((player) => player !== winner);
  const rivalLabel = rival ? labelOf(rival.result) : null;

  // "Joueur 1" alone proves nothing: players may be numbered from 0.
  const isSwapped =
    winner === 1
      ? named(label) === 2 && label !== '2'
      : named(label) === 1 && named(rivalLabel) === 2;
  if (label === null || isSwapped) return fail(`resultat${path} != ${repr(label)}`);
  if (rival && keyOf(rivalLabel) === keyOf(label))
    return fail(`resultat${path} != precedent${path}`, rival);
  if (same && keyOf(labelOf(same.result)) !== keyOf(label))
    return fail(`resultat${path} == precedent${path}`, same);
  return { passed: true };
}

/** The pairs of names that a copy may be using, the likeliest first. */
export function labelPairs(words: readonly Value[]): (readonly [Value, Value])[] {
  const kept = words.slice(0, 12);
  const pairs = kept.flatMap((one) =>
    kept.filter((two) => two !== one).map((two) => [one, two] as const),
  );
  const merit = ([one, two]: readonly [Value, Value]): number =>
    Number(named(one) === 1) +
    Number(named(two) === 2) -
    Math.abs(kept.indexOf(one) - kept.indexOf(two)) / 20;
  const possible = pairs.filter(([one, two]) => named(one) !== 2 && named(two) !== 1);
  const usual = [
    ['joueur 1', 'joueur 2'],
    [1, 2],
    [0, 1],
    [true, false],
    [false, true],
  ] as const;
  return [...possible.sort((a, b) => merit(b) - merit(a)).slice(0, 40), ...usual];
}
