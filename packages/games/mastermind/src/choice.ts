import { codesOf, indexOf, type Code, type Size } from './code';
import { splitterOf } from './splitter';
import { COSTS, type Strategy } from './strategy';
import { distinctGuesses } from './symmetry';

/** Entropies that are equal on paper may differ in their last digits. */
const TOLERANCE = 1e-9;

/** The cheapest guess; of several, one that can be the secret; of those, the lowest. */
export function chooseGuess(
  strategy: Strategy,
  size: Size,
  played: readonly Code[],
  candidates: readonly Code[],
): Code {
  if (strategy === 'simple' || candidates.length <= 2) return candidates[0];
  const cost = COSTS[strategy];
  const indexes = candidates.map((code) => indexOf(code, size.colours));
  const costOf = splitterOf(size)(indexes, cost);
  const costOfTellingAllApart = indexes.reduce((total) => cost(total, 1), 0);
  let best = { guess: -1, cost: Infinity };
  let tooMany = indexes.length + 1;

  /** Stops, and says so, at a guess that none can beat. */
  function findsUnbeatable(guesses: readonly number[]): boolean {
    for (const guess of guesses) {
      const total = costOf(guess, tooMany);
      if (total >= best.cost - TOLERANCE) continue;
      best = { guess, cost: total };
      if (total === costOfTellingAllApart) return true;
      if (strategy === 'knuth') tooMany = total;
    }
    return false;
  }

  // A tie never replaces the best guess, so the candidates go first. Among a few, one is often
  // unbeatable, which saves listing the others; among many, symmetry saves scoring them all.
  if (indexes.length <= size.pegs ** 2) {
    if (!findsUnbeatable(indexes)) findsUnbeatable(distinctGuesses(size, played, candidates));
  } else {
    const guesses = distinctGuesses(size, played, candidates);
    const possible = new Set(indexes);
    if (!findsUnbeatable(guesses.filter((guess) => possible.has(guess)))) findsUnbeatable(guesses);
  }
  return codesOf(size)[best.guess];
}
