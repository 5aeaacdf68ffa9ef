export type Pair = readonly [string, string];

const MOST_FOR_ALL_AGAINST_ALL = 16;

/** Null for all against all. An even number, so that whoever sits out can catch up. */
export function swissRounds(entrants: number): number | null {
  if (entrants <= MOST_FOR_ALL_AGAINST_ALL) return null;
  return 2 * Math.ceil(Math.log2(entrants) / 2) + 2;
}

/** Each is named first in half of its pairs. */
export function allPairs(names: readonly string[]): Pair[] {
  return names.flatMap((one, index) =>
    names.slice(index + 1).map((other, gap): Pair => (gap % 2 === 0 ? [one, other] : [other, one])),
  );
}

/**
 * The next Swiss round: neighbours in the ranking, who have not met. In an odd field, one sits a
 * round out and plays twice in the next, so that all play as many games and no point is a gift.
 */
export function swissRound(ranking: readonly string[], earlier: readonly Pair[]): Pair[] {
  const met = new Map(ranking.map((name) => [name, new Set<string>()]));
  const starts = new Map<string, number>();
  for (const [one, other] of earlier) {
    met.get(one)?.add(other);
    met.get(other)?.add(one);
    starts.set(one, (starts.get(one) ?? 0) + 1);
  }
  const most = Math.max(...[...met.values()].map(({ size }) => size));
  const seats = ranking.flatMap((name) => (met.get(name)?.size === most ? name : [name, name]));

  function pairUp([one, ...others]: readonly string[]): Pair[] | undefined {
    if (others.length === 0) return [];
    for (const [index, other] of others.entries()) {
      if (other === one || met.get(one)?.has(other) || met.get(other)?.has(one)) continue;
      met.get(one)?.add(other);
      const rest = pairUp(others.toSpliced(index, 1));
      if (rest) return [[one, other], ...rest];
      met.get(one)?.delete(other);
    }
    return undefined;
  }

  // There is always a way: each has met fewer than half of the field (Dirac's theorem).
  return (pairUp(seats) ?? []).map(([one, other]) =>
    (starts.get(one) ?? 0) > (starts.get(other) ?? 0) ? [other, one] : [one, other],
  );
}
