// Learns what a copy puts in its cells, by trying its literals on its own functions.
import { equal, isSequence, repr, type Probe, type Value } from '@nsi/grader';
import { createGrid } from '@nsi/grid';
import { valuesIn } from '../values-in';
import { COLUMNS, isGrid, ROWS, STEPS, type Convention } from './convention';
import { saysWin } from './signal';

const USUAL: readonly Value[] = [1, 2, -1, 0, 'R', 'J', 'X', 'O'];
const MAX_CANDIDATES = 80;
const MAX_KEPT = 3;
const MAX_RIVALS = 3;
const ALIGNMENTS = {
  alignement_ligne: [3],
  alignement_colonne: [3],
  alignement_descendant: [3, 3],
  alignement_ascendant: [3, 3],
};
/** With it, `place_pion` shows its discs even if `est_jouable` is broken. */
const ANY_ROW = { names: ['est_jouable'], source: 'def est_jouable(*arguments): return 2' };

/** A value for a player and one for her disc, and how the copy's functions take them. */
interface Side {
  readonly player: Value;
  readonly disc: Value;
  /** For `place_pion` and each alignment, whether it works with them. */
  readonly accepted: readonly boolean[];
  /** How the disc is displayed, unless like an empty cell. */
  readonly look: string | null;
}

type Pair = readonly [Side, Side];

const filled = (value: Value): Value => createGrid({ rows: ROWS, columns: COLUMNS }, () => value);

export async function conventions(probe: Probe): Promise<Convention[]> {
  const literals = valuesIn(probe.program).filter((value) => typeof value !== 'boolean');
  const candidates = [...new Set([1, 2, ...literals.slice(0, MAX_CANDIDATES), ...USUAL])];
  const found: Convention[] = [];
  // What `est_jouable` takes for an empty cell, as the handout does, is nobody's disc.
  const isZeroEmpty = equal(await areFree(probe, [0, 1, 2, -1]), [0]);
  const discs = candidates.filter((value) => value !== 0 || !isZeroEmpty);
  for (const empty of await empties(probe, candidates)) {
    for (const pair of await pairs(probe, empty, discs)) {
      const cells = [empty, pair[0].disc, pair[1].disc] as const;
      const players = [pair[0].player, pair[1].player] as const;
      const review = isGuess(pair, literals) ? { review: guessed(cells) } : {};
      for (const upward of [false, true]) found.push({ upward, cells, players, ...review });
    }
  }
  return found;
}

/** What `genere_grille` fills its grid with, and failing that what the other functions expect. */
async function empties(probe: Probe, candidates: readonly Value[]): Promise<Value[]> {
  const [{ result }] = await probe.callAll([{ name: 'genere_grille', steps: STEPS }]);
  const cell = isGrid(result) ? result[0].at(0) : isSequence(result) ? result.at(0) : undefined;
  const generated = cell === undefined || (typeof cell === 'object' && cell !== null) ? [] : [cell];
  if ((await areFree(probe, generated)).length > 0) return generated;
  const free = await areFree(probe, [0, ...candidates]);
  const guesses = generated.length + free.length > 0 ? [] : probe.program.literals.filter(isBlank);
  return [...new Set([...generated, ...free, 0, ...guesses])].slice(0, MAX_KEPT);
}

async function areFree(probe: Probe, values: readonly Value[]): Promise<Value[]> {
  const calls = values.map((value) => ({
    name: 'est_jouable',
    args: [filled(value), 3],
    steps: STEPS,
  }));
  const rows = await probe.callAll(calls);
  return values.filter((_, index) => rows[index].result === 0 || rows[index].result === ROWS - 1);
}

const isBlank = (value: Value): boolean =>
  value === null || (typeof value === 'string' && /^([^\p{L}\d]?|x|vide|0)$/iu.test(value));

/** The handout's 1 and 2, then any pairs that more of the functions accept. */
async function pairs(probe: Probe, empty: Value, candidates: readonly Value[]): Promise<Pair[]> {
  const free = candidates.filter((value) => !equal(value, empty));
  const [one, two] = await Promise.all(
    free.slice(0, 2).map((value) => side(probe, empty, value, value)),
  );
  const plain: Pair = [one, two];
  const judges = ['place_pion', 'affiche_grille', ...Object.keys(ALIGNMENTS)]
    .map((id) => probe.program.functions.get(id))
    .filter((found) => found && !found.stub && !found.syntaxError);
  if (score(plain) >= judges.length) return [plain];

  const sides: Side[] = [];
  for (const player of candidates) {
    const shown = await placed(probe, empty, player);
    const discs = new Set([player, shown ?? player]);
    // Players 1 and 2 may stand for discs that a broken `place_pion` does not show.
    const isHidden =
      (player === 1 || player === 2) && discs.size === 1 && !one.accepted.slice(1).includes(true);
    // So may 'rouge' for 'R'.
    const initials = free.filter((disc) => shown === undefined && isInitial(disc, player));
    for (const disc of isHidden ? free : [...discs, ...initials]) {
      if (equal(disc, empty)) continue;
      const tried = await side(probe, empty, player, disc);
      if (discs.has(disc) || tried.accepted.includes(true)) sides.push(tried);
    }
  }
  const all = sides.flatMap((a, index) => sides.slice(index + 1).map((b): Pair => [a, b]));
  const better = all.filter((pair) => isPossible(pair, probe) && score(pair) > score(plain));
  const written = valuesIn(probe.program);
  const oddness = (pair: Pair): number => oddnessOf(pair, candidates, written);
  better.sort((a, b) => score(b) - score(a) || oddness(a) - oddness(b));
  const best = better.filter((pair) => score(pair) === score(better[0]));
  const kinds = best.filter(
    (pair, index) => best.findIndex((other) => equal(marks(other), marks(pair))) === index,
  );
  return [...new Set([...kinds.slice(0, MAX_KEPT), ...rivals(best), plain])];
}

/**
 * Functions that take any text accept 'cls' as well as 'X'. So the likeliest pair has rivals, which
 * share no disc among them: the usual letters first, then single characters.
 */
function rivals(pairs: readonly Pair[]): Pair[] {
  const rank = (pair: Pair): number => {
    const discs = pair.map(({ disc }) => (typeof disc === 'string' ? disc : ''));
    if (/^(OX|JR|RY)$/i.test(discs.toSorted().join(''))) return 0;
    return discs.every((disc) => /^[^\s|+-]$/u.test(disc)) ? 1 : 2;
  };
  const kept: Pair[] = [];
  for (const pair of pairs.toSorted((a, b) => rank(a) - rank(b))) {
    const taken = kept.flat().map(({ disc }) => disc);
    if (kept.length < MAX_RIVALS && !pair.some(({ disc }) => taken.includes(disc))) kept.push(pair);
  }
  return kept;
}

const isInitial = (disc: Value, player: Value): boolean =>
  typeof player === 'string' && player.length > 1 && disc === player[0].toUpperCase();

/** The rows that `place_pion` returns or changes, for a move in column 3 of an empty grid. */
export async function rowsAfterDrop(
  probe: Probe,
  empty: Value,
  player: Value,
): Promise<(readonly Value[])[]> {
  const [{ result, args }] = await probe.callAll([
    { name: 'place_pion', args: [filled(empty), player, 3], helpers: ANY_ROW, steps: STEPS },
  ]);
  return [...(isSequence(result) ? result : []), result, args[0]].filter(isGrid).flat();
}

async function placed(probe: Probe, empty: Value, player: Value): Promise<Value | undefined> {
  const rows = await rowsAfterDrop(probe, empty, player);
  return rows.flat().find((cell) => cell !== empty && typeof cell !== 'object');
}

async function side(probe: Probe, empty: Value, player: Value, disc: Value): Promise<Side> {
  const names = [...new Set([player, disc])];
  const calls = [
    ...[disc, empty].map((value) => ({ name: 'affiche_grille', args: [filled(value)] })),
    ...Object.entries(ALIGNMENTS).flatMap(([name, place]) =>
      names.map((who) => ({ name, args: [filled(disc), ...place, who] })),
    ),
  ];
  // In one batch: a trip to Python costs more than these calls.
  const outcomes = await probe.callAll(calls.map((call) => ({ ...call, steps: STEPS })));
  const [shown, ...lines] = ['affiche_grille', ...Object.keys(ALIGNMENTS)].map((id) =>
    outcomes.filter((_, index) => calls[index].name === id),
  );
  const accepted = [
    (await placed(probe, empty, player)) === disc,
    ...lines.map((line) => line.some(({ result }) => saysWin(result, names))),
  ];
  const isVisible = !shown[0].error && shown[0].output !== shown[1].output;
  // A disc that is left out shortens the display, and is no symbol.
  const isLeftOut = shown[0].output.length < ROWS * COLUMNS;
  return { player, disc, accepted, look: isVisible && !isLeftOut ? shown[0].output : null };
}

function marks([a, b]: Pair): boolean[] {
  const areToldApart = a.look !== null && b.look !== null && a.look !== b.look;
  return [areToldApart, ...a.accepted.map((accepts, index) => accepts && b.accepted[index])];
}

const score = (pair: Pair): number => marks(pair).filter(Boolean).length;

const kindOf = (value: Value): string =>
  typeof value === 'string' && /^\d+$/.test(value) ? 'digits' : typeof value;

/** Refuses the pairs that would excuse a slip: swapped discs, '1' for 1, or 3 for 2. */
function isPossible([a, b]: Pair, { program }: Probe): boolean {
  if (a.player === b.player || a.disc === b.disc) return false;
  if (kindOf(a.player) !== kindOf(b.player) || kindOf(a.disc) !== kindOf(b.disc)) return false;
  if (a.disc === b.player || b.disc === a.player) {
    // Players 0 and 1 may well be stored as 1 and 2.
    if (a.player !== 0 && b.player !== 0) return false;
  }
  const isNamed = [...program.functions.values()].some(({ globals }) =>
    globals.some(({ value }) => value === 3),
  );
  return isNamed || !['1,3', '2,3'].includes(numbers([a, b]));
}

const numbers = (pair: Pair): string =>
  pair
    .flatMap(({ disc }) => (typeof disc === 'number' ? [disc] : []))
    .sort()
    .join();

/** Among pairs that fit equally, those written side by side in the copy are the likeliest. */
function oddnessOf(pair: Pair, candidates: readonly Value[], literals: readonly Value[]): number {
  const gap = (a: Value, b: Value): number =>
    Math.abs(candidates.indexOf(a) - candidates.indexOf(b));
  const [a, b] = pair;
  const length = (value: Value): number => (typeof value === 'string' ? value.length : 0);
  const unlike = Math.min(3, Math.abs(length(a.disc) - length(b.disc)));
  const blanks = pair.filter(({ player }) => isBlank(player)).length;
  return (
    (isGuess(pair, literals) ? 1000 : 0) + 100 * blanks + 10 * unlike + gap(a.player, b.player)
  );
}

function isGuess(pair: Pair, literals: readonly Value[]): boolean {
  if (pair.some(({ player, disc }) => player !== disc)) return false;
  if (numbers(pair) !== '') return !['1,2', '-1,1', '0,1'].includes(numbers(pair));
  return pair.some(({ player }) => !literals.includes(player));
}

function guessed(cells: readonly Value[]): { fr: string; en: string } {
  const values = cells.map((value) => repr(value)).join(', ');
  return {
    fr: `La copie est notée avec des valeurs de cases inhabituelles ou devinées : ${values}.`,
    en: `The copy is marked with unusual or guessed cell values: ${values}.`,
  };
}
