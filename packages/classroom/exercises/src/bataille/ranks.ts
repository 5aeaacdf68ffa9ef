// The ways in which pupils spell the eight ranks.
import type { Value } from '@nsi/grader';

const MAX_SPELLINGS = 4;
const TEN = /^(10|t|x|d|dix|ten)$/i;
const ACE = /^(14|1|a|as|ace)$/i;
/** Jack, queen and king go together. */
const FACES = [
  [/^j$/i, /^q$/i, /^k$/i],
  [/^v$/i, /^d$/i, /^r$/i],
  [/^(valet|jack)$/i, /^(dame|reine|queen)$/i, /^(roi|king)$/i],
  [/^11$/, /^12$/, /^13$/],
];
const FACE = [/^(11|j|v|valet|jack)$/i, /^(12|q|d|dame|reine|queen)$/i, /^(13|k|r|roi|king)$/i];

const spelt = (values: readonly Value[], spelling: RegExp): Value[] =>
  values.filter((value) => typeof value !== 'object' && spelling.test(String(value)));

/** Eight ranks from the seven to the ace, if that is what they are. */
export function inOrder(ranks: readonly Value[]): Value[] | undefined {
  const [jack, queens, king] = FACE.map((face) => spelt(ranks, face));
  // D is the queen, unless another card is.
  const queen = queens.length > 1 ? queens.filter((rank) => !spelt([rank], TEN).length) : queens;
  const ten = spelt(ranks, TEN).filter((rank) => !queen.includes(rank));
  const low = [/^7$/, /^8$/, /^9$/].map((digit) => spelt(ranks, digit));
  const slots = [...low, ten, jack, queen, king, spelt(ranks, ACE)];
  return ranks.length === 8 && slots.every(({ length }) => length === 1) ? slots.flat() : undefined;
}

/** The decks that can be made of what a copy writes. It may leave its numbers to `int` or `range`. */
export function ranksWritten(written: readonly Value[]): Value[][] {
  const pieces = written.flatMap((value) =>
    typeof value === 'string' && /^\W*7.*[aA]/.test(value) ? piecesOf(value) : [value],
  );
  const isCounted = pieces.includes(7) && (pieces.includes(14) || pieces.includes(15));
  const values = [...new Set([...pieces, ...(isCounted ? [11, 12, 13, 14] : [])])];
  const decks = FACES.flatMap((style) => {
    const faces = style.flatMap((face) => spelt(values, face).slice(0, 1));
    const aces = spelt(values, ACE).filter((ace) => typeof ace === typeof faces[0]);
    if (faces.length < 3) return [];
    const types = typeof faces[0] === 'number' ? [Number] : [String, Number];
    return types.flatMap((type) => {
      const tens = spelt(values, TEN).filter((ten) => typeof ten === typeof type(10));
      return [...new Set([...tens, type(10)])]
        .filter((ten) => !faces.includes(ten))
        .flatMap((ten) => aces.map((ace) => [type(7), type(8), type(9), ten, ...faces, ace]));
    });
  });
  // Those that the copy writes in full come first, and numbers are more often scores than cards.
  const oddness = (deck: Value[]): number =>
    deck.filter((rank) => !values.includes(rank)).length / 4 +
    Number(typeof deck[4] === 'number') +
    spelt(deck, /^1$/).length;
  return decks.sort((a, b) => oddness(a) - oddness(b)).slice(0, MAX_SPELLINGS);
}

/** '789TJQKA', or '7 8 9 10 V D R As'. */
const piecesOf = (text: string): string[] => text.match(/\W/.test(text) ? /\w+/g : /10|\w/g) ?? [];
